"""A month of daily challenges."""

from calendar import Calendar
from contextlib import suppress
from datetime import UTC, date, timedelta
from typing import Any

from game.models import Owner, Player
from game.models.daily import LAST_ZONE
from game.modes.daily import challenges
from game.views.parts import visitor
from game.views.parts.request import Request


def calendar_of(request: Request, player: Player) -> dict[str, Any]:
    """By the player's own date, whoever is looking."""
    owner = Owner(player.pk)
    zone = visitor.zone_of(request) if player == request.user else visitor.zone_set_by(player)
    today = challenges.today_for(owner, zone or UTC)
    calendar = calendar_for(request, owner, today, today)
    if zone is None:  # so their row of days stands for as long as they might still add to it
        earliest = challenges.today_for(owner, LAST_ZONE)
        calendar["in_a_row"] = challenges.days_in_a_row(challenges.days_played(owner), earliest)
    return calendar


def calendar_for(request: Request, owner: Owner, today: date, shown: date) -> dict[str, Any]:
    """The month of `shown`, unless the query's `month` names another."""
    with suppress(ValueError):
        shown = date.fromisoformat(f"{request.GET.get('month', '')}-01")
    first = min(max(shown, challenges.FIRST_DAY), today).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    played = challenges.days_played(owner)

    def square(day: date) -> dict[str, Any] | None:
        if day.month != first.month:
            return None
        if day > today:
            return {"date": day, "state": "future"}
        return {"date": day, "state": challenges.state_of(day, played)}

    weeks = Calendar().monthdatescalendar(first.year, first.month)
    return {
        "month": first,
        "today": today,
        "weekdays": weeks[0],
        "weeks": [[square(day) for day in week] for week in weeks],
        "earlier": first - timedelta(days=1) if first > challenges.FIRST_DAY else None,
        "later": following if following <= today else None,
        "in_a_row": challenges.days_in_a_row(played, today),
    }
