from django.db import models

from game.models.game import Game


class StoredLifeline(models.Model):
    """A cache of what the solver found along one line of a game. See services.study.lifelines."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="lifelines", db_index=False)
    key = models.CharField(max_length=32)  # a digest of the line, and of the format of `contents`
    contents = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "key"], name="one_lifeline_a_line")]

    def __str__(self) -> str:
        return f"Lifeline of {self.game}"
