from datetime import UTC, date, datetime, time, timedelta

from django.db import models

from game.models.deal import Deal


def closing_time(day: date) -> datetime:
    """When the date has ended everywhere: at midnight in UTC-12."""
    return datetime.combine(day, time(), UTC) + timedelta(hours=24 + 12)


class DailyChallenge(models.Model):
    day = models.DateField(unique=True)
    deal = models.OneToOneField(Deal, models.PROTECT, related_name="daily")

    def __str__(self) -> str:
        return self.day.isoformat()
