"""All that an owner's games add up to: a fold, whose size hardly grows with their number."""

from calendar import monthrange
from dataclasses import asdict, dataclass, field, replace
from datetime import date, timedelta
from typing import Any

from game.services.records.counting import Start, Win
from game.services.records.figures import Figures, Measure
from game.services.records.milestones import DAYS_IN_A_ROW, MILESTONES, Count, feats_of

ANY_DIFFICULTY = "any"


def month_key(day: date) -> str:
    return day.replace(day=1).isoformat()


def days_in_month(day: date) -> int:
    return monthrange(day.year, day.month)[1]


@dataclass
class Career:
    figures: dict[str, dict[str, Figures]] = field(default_factory=dict)  # by rules, difficulty
    counts: dict[str, int] = field(default_factory=dict)  # by Count
    dailies: dict[str, list[int]] = field(default_factory=dict)  # the days won in each month
    milestones: dict[str, int] = field(default_factory=dict)  # the id of the game that reached each
    trophies: dict[str, int] = field(default_factory=dict)  # and of that which completed each month

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Career":
        figures = {
            rules_key: {difficulty: _figures_from(row) for difficulty, row in rows.items()}
            for rules_key, rows in stored["figures"].items()
        }
        return replace(cls(**stored), figures=figures)

    def stored(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def starts(self) -> int:
        return sum(rows[ANY_DIFFICULTY].starts for rows in self.figures.values())

    def count(self, counted: Count) -> int:
        return self.counts.get(counted, 0)

    def has_won_daily(self, day: date) -> bool:
        return day.day in self.dailies.get(month_key(day), ())

    def add_start(self, start: Start) -> None:
        for figures in self._figures_for(start):
            figures.starts += 1

    def add_win(self, win: Win) -> None:
        """Wins must come in the order that they were won."""
        for figures in self._figures_for(win):
            figures.add(win)
        self._count_one(Count.WINS, *feats_of(win))
        if self.figures[win.rules_key][ANY_DIFFICULTY].wins == 1:
            self._count_one(Count.RULES_WON)
        if win.day and not self.has_won_daily(win.day):
            self._add_daily(win.day, win.game_id)
        for milestone in MILESTONES:
            if self.count(milestone.counted) >= milestone.goal:
                self.milestones.setdefault(milestone.key, win.game_id)

    def _figures_for(self, game: Start | Win) -> list[Figures]:
        rows = self.figures.setdefault(game.rules_key, {})
        names = [ANY_DIFFICULTY, game.difficulty] if game.difficulty else [ANY_DIFFICULTY]
        return [rows.get(name) or rows.setdefault(name, Figures()) for name in names]

    def _count_one(self, *counts: Count) -> None:
        for counted in counts:
            self.counts[counted] = self.count(counted) + 1

    def _add_daily(self, day: date, game_id: int) -> None:
        won = self.dailies.setdefault(month_key(day), [])
        won.append(day.day)
        if len(won) == days_in_month(day):
            self.trophies[month_key(day)] = game_id
        self._count_one(Count.DAILIES)
        row = self._days_won_beyond(day, -1) + 1 + self._days_won_beyond(day, 1)
        self.counts[Count.DAILIES_IN_A_ROW] = max(row, self.count(Count.DAILIES_IN_A_ROW))

    def _days_won_beyond(self, day: date, step: int) -> int:
        """No further than the milestone asks."""
        won = 0
        while won < DAYS_IN_A_ROW and self.has_won_daily(day + timedelta(days=step * (won + 1))):
            won += 1
        return won


def _figures_from(row: dict[str, Any]) -> Figures:
    return Figures(row["starts"], row["wins"], Measure(**row["moves"]), Measure(**row["time"]))
