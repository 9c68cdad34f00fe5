from typing import NamedTuple

from django.db import models

from game.models.game import Game
from game.models.player import Player


class Tally(NamedTuple):
    """A player's streaks in one game: a fold over their streak games, oldest first."""

    wins: int = 0
    best_wins: int = 0
    clean_wins: int = 0
    best_clean_wins: int = 0

    def after(self, result: str, is_clean: bool, is_hidden: bool) -> "Tally":
        """An open game counts too: an undo ends the clean streak at once, finished or not."""
        if result == Game.Result.LOST:
            return self._replace(wins=0, clean_wins=0)
        gain = result == Game.Result.WON and not is_hidden
        wins = self.wins + gain
        clean = self.clean_wins + gain if is_clean else 0
        return Tally(wins, max(wins, self.best_wins), clean, max(clean, self.best_clean_wins))


class Streak(models.Model):
    """A cache of a Tally. `threecell rebuild_streaks` makes it anew from the games."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="streaks", db_index=False)
    rules_key = models.CharField(max_length=20)
    wins = models.PositiveIntegerField(default=0)
    best_wins = models.PositiveIntegerField(default=0)
    clean_wins = models.PositiveIntegerField(default=0)
    best_clean_wins = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "rules_key"], name="one_streak_a_game"),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.rules_key}"

    @property
    def tally(self) -> Tally:
        return Tally(self.wins, self.best_wins, self.clean_wins, self.best_clean_wins)
