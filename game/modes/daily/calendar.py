"""A month of daily challenges."""

from calendar import Calendar
from contextlib import suppress
from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest

from game.models import Owner
from game.modes.daily import challenges


def calendar_for(request: HttpRequest, owner: Owner, today: date, shown: date) -> dict[str, Any]:
    """The month of `shown`, unless the query's `month` names another."""
    with suppress(ValueError):
        shown = date.fromisoformat(f"{request.GET.get('month', '')}-01")
    first = min(max(shown, challenges.FIRST_DAY), today).replace(day=1)
    following = (first + timedelta(days=31)).replace(day=1)
    played = challenges.days_played(owner)

    def square(day: date) -> dict[str, Any] | None:
        state = "future" if day > today else {True: "won", False: "tried"}.get(played.get(day), "")  # type: ignore[arg-type]
        return {"date": day, "state": state} if day.month == first.month else None

    weeks = Calendar().monthdatescalendar(first.year, first.month)
    return {
        "month": first,
        "today": today,
        "weeks": [[square(day) for day in week] for week in weeks],
        "earlier": first - timedelta(days=1) if first > challenges.FIRST_DAY else None,
        "later": following if following <= today else None,
        "in_a_row": challenges.days_in_a_row(played, today),
    }
