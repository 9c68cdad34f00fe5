"""A game's four streak leaderboards, by the names of a Tally's figures."""

from django.utils.translation import gettext_lazy

from game.services.leaderboards import WINS, Leaderboard

STREAK_TITLES = {
    "wins": gettext_lazy("Current streak"),
    "clean_wins": gettext_lazy("Current no-undo streak"),
    "best_wins": gettext_lazy("Longest streak"),
    "best_clean_wins": gettext_lazy("Longest no-undo streak"),
}


def streak(rules_key: str, figure: str) -> Leaderboard:
    is_current = not figure.startswith("best")
    return Leaderboard(
        f"{rules_key}:{figure}", STREAK_TITLES[figure], WINS, leaves_out_idle=is_current
    )
