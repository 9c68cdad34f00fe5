from django.db import models

from game.models.player import Player


class Logbook(models.Model):
    """A cache of what one owner's games add up to. See game.services.records.logbooks."""

    player = models.OneToOneField(
        Player, models.CASCADE, null=True, blank=True, related_name="logbook"
    )
    guest = models.CharField(max_length=32, blank=True)
    version = models.PositiveIntegerField(default=0)  # each write raises it by one
    contents = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["guest"], condition=models.Q(player=None), name="one_logbook_a_guest"
            ),
        ]

    def __str__(self) -> str:
        return f"Logbook of {self.player or 'a guest'}"
