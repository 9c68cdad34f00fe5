"""A month's trophy, for winning every one of its dailies. A missed day can be won later."""

from datetime import date
from typing import NamedTuple

from game.services.records.career import Career, days_in_month


class Month(NamedTuple):
    first: date
    days_won: list[bool]

    @property
    def won(self) -> int:
        return sum(self.days_won)

    @property
    def left(self) -> int:
        return len(self.days_won) - self.won


def month_of(career: Career, day: date) -> Month:
    days = [day.replace(day=number + 1) for number in range(days_in_month(day))]
    return Month(days[0], [career.has_won_daily(each) for each in days])


def earned(career: Career) -> list[date]:
    """The first of each month, the latest first."""
    return sorted(map(date.fromisoformat, career.trophies), reverse=True)
