"""Leaderboards and profiles. Both are public."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engine.games import GAMES, THREECELL
from game.models import Game, Owner
from game.modes.daily import challenges
from game.modes.daily.calendar import calendar_for
from game.modes.streak import views as streak
from game.notation.errors import quoted
from game.services.rankings import leaderboards, listing, profiles
from game.solver.survey import survey_of
from game.views.parts import visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import page_number, rules_named

HISTORY_PAGE = 20
TABS = {
    "wins": "Win streak",
    "best_wins": "Best wins",
    "clean_wins": "Clean streak",
    "best_clean_wins": "Best clean",
    "month": "This month",
}


@require_safe
@never_cache
def show(request: HttpRequest) -> HttpResponse:
    rules = rules_named(request.GET.get("rules", THREECELL.key))
    tab = request.GET.get("board", "wins")
    if tab not in TABS:
        raise NotFound(f"There is no leaderboard called {quoted(tab)}.")
    by_month = tab == "month"
    board = (
        leaderboards.month(rules.key, timezone.now())
        if by_month
        else leaderboards.streak(rules.key, tab)
    )
    context = {
        "rules": rules,
        "games": [each for each in GAMES.values() if survey_of(each).is_huntable],
        "survey": survey_of(rules),
        "tabs": TABS,
        "tab": tab,
        "streak_address": streak.address_of(rules),
        "idle_days": listing.IDLE_DAYS,
        "ranking": listing.ranking(
            board, visitor.owner_of(request).player_id, page_number(request)
        ),
    }
    return render(request, "leaderboards.html", context)


@require_safe
@never_cache
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = profiles.named(name)
    if not player:
        raise NotFound(f"There is no player called {quoted(name)}.")
    is_mine = player == visitor.player_of(request)
    today = challenges.today(visitor.zone_of(request))
    history = Paginator(profiles.history(player, with_unfinished=is_mine), HISTORY_PAGE)
    context = {
        "player": player,
        "is_mine": is_mine,
        "records": profiles.records(player),
        "chart": _chart(profiles.against_par(player)),
        "calendar": calendar_for(request, Owner(player.pk), today, today),
        "history": history.get_page(page_number(request)),
    }
    return render(request, "profile.html", context)


def _chart(results: list[tuple[Game, int]]) -> dict[str, Any] | None:
    """Points for templates/parts/chart.html, whose plot spans x 40-390 and y 15-165."""
    if not results:
        return None
    overs = [over for _, over in results]
    top, bottom = max(5, *overs), min(0, *overs)

    def height(over: int) -> int:
        return round(15 + 150 * (top - over) / (top - bottom))

    step = 340 / len(results)
    points = [
        {"x": round(45 + step * (index + 0.5)), "y": height(over), "over": over, "game": game}
        for index, (game, over) in enumerate(results)
    ]
    return {"points": points, "par": height(0), "top": top, "average": sum(overs) / len(overs)}
