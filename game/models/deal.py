from datetime import UTC, datetime

from django.db import models
from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.translation import pgettext

from game.engine.games import GAMES
from game.engine.position import Position
from game.engine.rules import Rules
from game.notation.stored import unpack_position

FOR_EVER = datetime.max.replace(microsecond=0, tzinfo=UTC)


class DealQuerySet(models.QuerySet["Deal"]):
    def unused(self) -> "DealQuerySet":
        users = {relation.name for relation in self.model._meta.related_objects} - {"traces"}
        return self.filter(**dict.fromkeys(sorted(users)))


class Deal(models.Model):
    """A starting position. The layout is the truth; a number is only its name."""

    rules_key = models.CharField(max_length=20)
    number = models.PositiveBigIntegerField(null=True, blank=True)
    layout = models.CharField(max_length=255)
    # A secret shuffle of our own. Any other deal with no number is a position from elsewhere.
    is_drawn = models.BooleanField(default=False, db_default=False)
    # What the solver has proved so far; blank until it is asked.
    verdict = models.CharField(max_length=10, blank=True)
    difficulty = models.CharField(max_length=10, blank=True)
    # Searched for a difficulty as far as we ever will, whether or not one was proved.
    is_fully_graded = models.BooleanField(default=False, db_default=False)
    # The shortest win known, the solver's or a player's. See services.study.best_line.
    par = models.PositiveSmallIntegerField(null=True, blank=True)
    solution = models.TextField(blank=True)
    at_least = models.PositiveSmallIntegerField(default=0, db_default=0)  # no win is shorter
    is_proof_tried = models.BooleanField(default=False, db_default=False)

    objects = DealQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["rules_key", "number"], name="one_deal_a_number"),
        ]

    def __str__(self) -> str:
        return self.name if self.number else f"{self.name} shuffle"

    def get_absolute_url(self) -> str:
        """Only a numbered deal has a page."""
        return reverse("deal", args=[self.rules_key, self.number])

    @property
    def name(self) -> str:
        if not self.number:
            return self.rules.name
        # Translators: Such as "ThreeCell #617". Keep it short.
        name = pgettext("a deal's name", "%(game)s #%(number)s")
        return name % {"game": self.rules.name, "number": self.number}

    @property
    def rules(self) -> Rules:
        return GAMES[self.rules_key]

    @property
    def minimum(self) -> int | None:
        """The fewest moves that win, where that is proved."""
        return self.par if self.par == self.at_least else None

    @cached_property
    def position(self) -> Position:
        return unpack_position(self.rules, self.layout)


class Trace(models.Model):
    """Lets a deal that ranks be found from a position of it. See game.engine.likeness."""

    deal = models.ForeignKey(Deal, models.CASCADE, related_name="traces")
    key = models.PositiveIntegerField()
    expires_at = models.DateTimeField(default=FOR_EVER, db_default=FOR_EVER)

    class Meta:
        # Neither reads an expired row, so no cost depends on a sweep.
        indexes = [
            models.Index(fields=["key", "expires_at"], name="trace_by_key"),
            models.Index(fields=["expires_at"], name="trace_by_expiry"),
        ]

    def __str__(self) -> str:
        return str(self.key)
