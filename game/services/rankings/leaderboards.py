"""A leaderboard is a stored key and what its values mean. Lower values rank higher."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date


def _as_wins(value: int) -> str:
    return f"{-value:,}"


@dataclass(frozen=True)
class Leaderboard:
    key: str
    title: str
    heading: str
    describe: Callable[[int], str] = field(default=_as_wins, compare=False)
    leaves_out_idle: bool = False


# A player's values. None takes them off that leaderboard.
Places = dict[Leaderboard, int | None]


def value_of_wins(wins: int) -> int | None:
    return -wins if wins else None


def month(rules_key: str, day: date) -> Leaderboard:
    return Leaderboard(f"{rules_key}:month:{day:%Y-%m}", f"Ranked wins in {day:%B %Y}", "Wins")
