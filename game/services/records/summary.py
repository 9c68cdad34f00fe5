"""An owner's statistics in brief, and a month's trophy for winning all its dailies."""

from datetime import date, timedelta
from typing import NamedTuple

from game.models import Owner
from game.services.records import logbooks
from game.services.records.career import Career, days_in_month
from game.services.records.milestones import MILESTONES, Count


class Progress(NamedTuple):
    """Towards one milestone."""

    key: str
    title: str
    task: str
    progress: int
    goal: int

    @property
    def is_reached(self) -> bool:
        return self.progress == self.goal


class Summary(NamedTuple):
    games: int  # begun, however they went
    wins: int
    milestones: list[Progress]
    in_play: int = 0

    @property
    def decided(self) -> int:
        return self.games - self.in_play

    @property
    def percent_won(self) -> int:
        """Rounded down, so that 100 means every game."""
        return 100 * self.wins // self.decided if self.decided else 0

    @property
    def reached(self) -> int:
        return sum(milestone.is_reached for milestone in self.milestones)

    @property
    def next_milestone(self) -> Progress | None:
        """The nearest to being reached, or else the easiest."""
        ahead = [milestone for milestone in self.milestones if not milestone.is_reached]
        return max(ahead, key=lambda milestone: milestone.progress / milestone.goal, default=None)


def of(owner: Owner) -> Summary:
    return of_career(logbooks.career_of(owner))


def of_career(career: Career, in_play: int = 0) -> Summary:
    milestones = [
        Progress(
            one.key,
            str(one.title),
            str(one.task),
            min(career.count(one.counted), one.goal),
            one.goal,
        )
        for one in MILESTONES
    ]
    return Summary(career.starts, career.count(Count.WINS), milestones, in_play)


class Month(NamedTuple):
    first: date
    days_won: list[bool]

    @property
    def won(self) -> int:
        return sum(self.days_won)

    @property
    def left(self) -> int:
        return len(self.days_won) - self.won

    @property
    def first_left(self) -> date:
        return self.first + timedelta(days=self.days_won.index(False))


def months_in_view(career: Career, today: date) -> list[Month]:
    """This one, and the last while its trophy is part won, since past days count."""
    last = month_of(career, today - timedelta(days=today.day))
    return [month_of(career, today), *([last] if last.won and last.left else [])]


def month_of(career: Career, day: date) -> Month:
    days = [day.replace(day=number + 1) for number in range(days_in_month(day))]
    return Month(days[0], [career.has_won_daily(each) for each in days])


def trophies_in(career: Career) -> list[date]:
    """The first of each month, the latest first."""
    return sorted(map(date.fromisoformat, career.trophies), reverse=True)
