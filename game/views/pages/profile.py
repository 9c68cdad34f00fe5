"""A player's public profile."""

from django.core.paginator import Page, Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.models import Game, Player
from game.modes.daily.calendar import calendar_of
from game.modes.streak import tallies
from game.notation.errors import quoted
from game.services.play import stakes
from game.services.play.modes import mode_of
from game.services.rankings import profiles
from game.views.parts import visitor
from game.views.parts.chart import chart_of
from game.views.parts.errors import NotFound
from game.views.parts.parsing import page_number
from game.views.parts.request import Request

HISTORY_PAGE = 20


@require_safe
@never_cache
def profile(request: Request, name: str) -> HttpResponse:
    player = profiles.named(name)
    is_mine = player == visitor.player_of(request)
    if not player or (not is_mine and (player.is_hidden or not player.is_active)):
        raise NotFound(f"There is no player called {quoted(name)}.")
    history = Paginator(profiles.history(player, with_unfinished=is_mine), HISTORY_PAGE)
    page = history.get_page(page_number(request))
    with timezone.override(visitor.zone_of(request)):
        return render(request, "profile.html", _context(request, player, is_mine, page))


def _context(
    request: Request, player: Player, is_mine: bool, page: "Page[Game]"
) -> dict[str, object]:
    return {
        "player": player,
        "is_mine": is_mine,
        "records": tallies.records(player),
        "chart": chart_of(profiles.against_par(player)),
        "calendar": calendar_of(request, player),
        "history": page,
        "rows": [(game, mode_of(game).name_of(game), _outcome_of(game)) for game in page],
    }


def _outcome_of(game: Game) -> str:
    if game.status == Game.Status.WON:
        note = mode_of(game).caveat_on(game) or ("clean" if game.is_clean else "")
        return f"Won, {note}" if note else "Won"
    if game.is_over:
        return "Gave up"
    if game.result == Game.Result.LOST:
        return "Lost to a hint"
    return "Out of time" if stakes.has_lapsed(game) else "In play"
