"""The rankings: each one's stored key, and what its values mean. Lower values rank higher."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from datetime import date

from game.models import Game, Tally
from game.notation.speech import clock

_NOT_CLEAN = 10**9  # above any score, so every clean win comes first
_TOTAL_SCORE, _CLEAN_WINS = 10**12, 1000  # above any, so a tournament's three figures fit one value

STREAK_TITLES = dict(
    zip(
        Tally._fields,
        ("Current win streak", "Best win streak", "Current clean streak", "Best clean streak"),
        strict=True,
    )
)


@dataclass(frozen=True)
class Board:
    key: str
    title: str
    heading: str
    describe: Callable[[int], str] = field(default=lambda value: f"{-value:,}", compare=False)
    leaves_out_idle: bool = False


def streak(rules_key: str, figure: str) -> Board:
    is_current = not figure.startswith("best")
    return Board(f"{rules_key}:{figure}", STREAK_TITLES[figure], "Wins", leaves_out_idle=is_current)


def month(rules_key: str, day: date) -> Board:
    return Board(f"{rules_key}:month:{day:%Y-%m}", f"Ranked wins in {day:%B %Y}", "Wins")


def daily_score(day: date) -> Board:
    def describe(value: int) -> str:
        return f"{value} · clean" if value < _NOT_CLEAN else f"{value - _NOT_CLEAN}"

    return Board(f"daily:{day}:score", "By score", "Score", describe)


def daily_time(day: date) -> Board:
    return Board(f"daily:{day}:time", "By time", "Time", lambda seconds: clock(seconds * 1000))


def tournament(tournament_id: int) -> Board:
    def describe(value: int) -> str:
        places, score = divmod(value, _TOTAL_SCORE)
        wins, clean = divmod(-places, _CLEAN_WINS)
        return f"{wins} · {clean} · {score}"

    return Board(f"tournament:{tournament_id}", "Standings", "Wins · clean · score", describe)


def tournament_value(wins: Collection[Game]) -> int:
    """By wins, then clean wins, then the total score of won games."""
    clean = sum(game.is_clean for game in wins)
    return sum(game.score for game in wins) - (len(wins) * _CLEAN_WINS + clean) * _TOTAL_SCORE


def daily_values(game: Game) -> dict[Board, int]:
    """Where a won attempt stands, by score and then by time."""
    assert game.day
    return {
        daily_score(game.day): game.score + _NOT_CLEAN * (not game.is_clean),
        daily_time(game.day): game.milliseconds // 1000,
    }
