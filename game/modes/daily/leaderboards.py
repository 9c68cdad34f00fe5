"""A day's two leaderboards."""

from datetime import date

from game.models import Game
from game.notation.speech import clock
from game.services.rankings.leaderboards import Leaderboard

_NOT_CLEAN = 10**9  # above any score, so every clean win comes first


def daily_score(day: date) -> Leaderboard:
    def describe(value: int) -> str:
        return f"{value} · clean" if value < _NOT_CLEAN else f"{value - _NOT_CLEAN}"

    return Leaderboard(f"daily:{day}:score", "By score", "Score", describe)


def daily_time(day: date) -> Leaderboard:
    return Leaderboard(
        f"daily:{day}:time", "By time", "Time", lambda seconds: clock(seconds * 1000)
    )


def daily_values(game: Game) -> dict[Leaderboard, int]:
    """Where a won attempt stands, by score and then by time."""
    assert game.day
    return {
        daily_score(game.day): game.score if game.is_clean else game.score + _NOT_CLEAN,
        daily_time(game.day): game.milliseconds // 1000,
    }
