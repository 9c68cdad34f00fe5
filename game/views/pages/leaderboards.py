"""The leaderboards of streaks, and of the month's wins in every mode."""

from datetime import UTC, datetime, time
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from game.engine.rules import Rules
from game.modes.streak import leaderboards as streak_leaderboards
from game.modes.streak import views as streak
from game.notation.errors import quoted
from game.services import leaderboards
from game.services.play import deals
from game.services.rankings import listing, seasons
from game.solver.survey import find_survey
from game.views.parts import club, months, my_game, visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import page_number, rules_named
from game.views.parts.request import Request
from game.views.parts.visitor import chosen_circle

TABS = {**streak_leaderboards.STREAK_TITLES, "month": gettext_lazy("This month")}
EXPLANATIONS = {
    "wins": gettext_lazy("Wins in a row, and still going."),
    "clean_wins": gettext_lazy("Wins in a row with no undo or restart, and still going."),
    "best_wins": gettext_lazy("The most wins in a row, ever."),
    "best_clean_wins": gettext_lazy("The most wins in a row with no undo or restart, ever."),
    "month": gettext_lazy("Streak, daily and tournament wins all count."),
}


@require_safe
@club.for_members
def show(request: Request) -> HttpResponse:
    rules = rules_named(request.GET.get("rules", my_game.for_ranking(request).key))
    tab = request.GET.get("board", "wins")
    if tab not in TABS:
        raise NotFound(_("There is no ranking called %(name)s.") % {"name": quoted(tab)})
    monthly = _month_of(request, rules) if tab == "month" else {}
    if monthly:
        leaderboard = leaderboards.month(rules.key, monthly["month"])
    else:
        leaderboard = streak_leaderboards.streak(rules.key, tab)
    circle = chosen_circle(request)
    context = {
        "circle": circle,
        "rules": rules,
        "games": deals.ranking_games(),
        "can_rank": deals.can_rank(rules),
        "survey": find_survey(rules),
        "tabs": TABS,
        "tab": tab,
        "tab_label": TABS[tab],
        "explanation": EXPLANATIONS[tab],
        "streak_address": streak.address_of(rules),
        "idle_days": listing.IDLE_DAYS,
        "ranking": listing.ranking(
            leaderboard.among(circle), visitor.owner_of(request).player_id, page_number(request)
        ),
    }
    return render(request, "leaderboards.html", context | monthly)


def _month_of(request: Request, rules: Rules) -> dict[str, Any]:
    """Its months turn over in UTC, for everyone at once."""
    current = timezone.now().date().replace(day=1)
    month = months.named(request.GET.get("month") or f"{current:%Y-%m}", current)
    return {
        "month": month,
        "is_closed": month < current,
        "turns_over": datetime.combine(seasons.after(month), time(), UTC),
        "earlier": months.before(month, partial(leaderboards.month, rules.key)),
    }
