"""A month of daily challenges."""

from calendar import Calendar
from contextlib import suppress
from datetime import UTC, date, timedelta
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from game.models import Owner, Player
from game.models.daily import LAST_ZONE
from game.modes.daily import challenges
from game.services.date_formats import written
from game.services.rankings import seasons
from game.views.parts import visitor
from game.views.parts.request import Request

WEEKDAYS = (
    # Translators: Monday, in a small circle: two letters, or one wide character.
    pgettext_lazy("weekday in two letters", "Mo"),
    pgettext_lazy("weekday in two letters", "Tu"),
    pgettext_lazy("weekday in two letters", "We"),
    pgettext_lazy("weekday in two letters", "Th"),
    pgettext_lazy("weekday in two letters", "Fr"),
    pgettext_lazy("weekday in two letters", "Sa"),
    pgettext_lazy("weekday in two letters", "Su"),
)


def _spoken(day: str, state: str) -> str:
    if state == "won":
        # Translators: Read aloud, of a daily. day is such as "3 May" or "Monday".
        return _("%(day)s, won") % {"day": day}
    # Translators: Read aloud, of a daily that was played but not won.
    return _("%(day)s, tried") % {"day": day} if state else day


def week_up_to(today: date, played: dict[date, bool]) -> list[tuple[date, str, str, str]]:
    """Each day, with its letters, its state and its spoken label."""
    days = [today - timedelta(days=ago) for ago in reversed(range(len(WEEKDAYS)))]
    states = {day: challenges.state_of(day, played) for day in days}
    return [
        (day, str(WEEKDAYS[day.weekday()]), state, _spoken(written(day, "weekday"), state))
        for day, state in states.items()
    ]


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
    following = seasons.after(first)
    played = challenges.days_played(owner)

    def square(day: date) -> dict[str, Any] | None:
        if day.month != first.month:
            return None
        if day > today:
            return {"date": day, "state": "future"}
        state = challenges.state_of(day, played)
        return {"date": day, "state": state, "label": _spoken(written(day, "day"), state)}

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
