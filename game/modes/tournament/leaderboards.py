"""A tournament's standings."""

from collections.abc import Collection

from game.models import Game
from game.services.rankings.leaderboards import Leaderboard

_TOTAL_SCORE, _CLEAN_WINS = 10**12, 1000  # above any, so a tournament's three figures fit one value


def tournament(tournament_id: int) -> Leaderboard:
    def describe(value: int) -> str:
        places, score = divmod(value, _TOTAL_SCORE)
        wins, clean = divmod(-places, _CLEAN_WINS)
        return f"{wins} · {clean} · {score}"

    return Leaderboard(f"tournament:{tournament_id}", "Standings", "Wins · clean · score", describe)


def tournament_value(wins: Collection[Game]) -> int:
    """By wins, then clean wins, then the total score of won games."""
    clean = sum(game.is_clean for game in wins)
    return sum(game.score for game in wins) - (len(wins) * _CLEAN_WINS + clean) * _TOTAL_SCORE
