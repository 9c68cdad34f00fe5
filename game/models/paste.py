from django.db import models
from django.utils import timezone

from game.models.deal import Deal


class Paste(models.Model):
    """A board that someone brought, perhaps with moves, kept so that it has an address."""

    code = models.CharField(max_length=16, unique=True)  # derived from its content
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="pastes")
    moves = models.TextField(blank=True)  # legal as written, with every foundation move
    entry = models.JSONField(default=dict, blank=True)  # an Entry of services/study/pastes.py
    pasted_at = models.DateTimeField(default=timezone.now)  # most recently

    def __str__(self) -> str:
        return self.code
