"""A season is a calendar month of dailies, by each daily's own date. Any day names its month."""

from datetime import date, datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from game.models.daily import closing_time
from game.services.date_formats import written
from game.services.leaderboards import Leaderboard
from game.services.rankings import totals

KEY_PREFIX = "season:"


def season(month: date) -> Leaderboard:
    return totals.leaderboard(f"{KEY_PREFIX}{month:%Y-%m}", written(month, "month and year"))


def after(month: date) -> date:
    """The first day of the next season."""
    return (month.replace(day=1) + timedelta(days=31)).replace(day=1)


def before(month: date) -> date:
    """The first day of the previous season."""
    return (month.replace(day=1) - timedelta(days=1)).replace(day=1)


def dailies_in(month: date) -> Q:
    """A filter for games."""
    return Q(day__gte=month.replace(day=1), day__lt=after(month))


def closes_at(month: date) -> datetime:
    """When its last daily has closed everywhere."""
    return closing_time(after(month) - timedelta(days=1))


def is_closed(month: date) -> bool:
    return timezone.now() >= closes_at(month)
