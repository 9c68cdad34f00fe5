from django.db import models


class Allowance(models.Model):
    """How much of something a visitor has started lately. Every node counts in the same row."""

    key = models.CharField(max_length=64, primary_key=True)
    used = models.PositiveIntegerField()
    renews_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
