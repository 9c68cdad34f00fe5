"""A player's public profile."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.models import Game, Owner
from game.modes.daily import challenges
from game.modes.daily.calendar import calendar_for
from game.modes.streak import tallies
from game.notation.errors import quoted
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
    if not player:
        raise NotFound(f"There is no player called {quoted(name)}.")
    is_mine = player == visitor.player_of(request)
    today = challenges.today(visitor.zone_of(request))
    history = Paginator(profiles.history(player, with_unfinished=is_mine), HISTORY_PAGE)
    page = history.get_page(page_number(request))
    context = {
        "player": player,
        "is_mine": is_mine,
        "records": tallies.records(player),
        "chart": chart_of(profiles.against_par(player)),
        "calendar": calendar_for(request, Owner(player.pk), today, today),
        "history": page,
        "rows": [(game, mode_of(game).name_of(game), _outcome_of(game)) for game in page],
    }
    return render(request, "profile.html", context)


def _outcome_of(game: Game) -> str:
    if game.status != Game.Status.WON:
        return "Gave up" if game.is_over else "In play"
    if game.result == Game.Result.LOST:
        return "Won, unranked"
    return "Won, clean" if game.is_clean else "Won"
