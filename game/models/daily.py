from datetime import UTC, date, datetime, time, timedelta, timezone

from django.db import models

from game.models.deal import Deal

LAST_ZONE = timezone(timedelta(hours=-12))


def closing_time(day: date) -> datetime:
    """When the date has ended everywhere."""
    return datetime.combine(day + timedelta(days=1), time(), LAST_ZONE).astimezone(UTC)


def first_open_day(now: datetime) -> date:
    return now.astimezone(LAST_ZONE).date()


class DailyChallenge(models.Model):
    day = models.DateField(unique=True)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")

    def __str__(self) -> str:
        return self.day.isoformat()
