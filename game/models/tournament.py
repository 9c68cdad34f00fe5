import re
from collections.abc import Collection

from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from game.engine.games import GAMES
from game.engine.rules import Rules
from game.models.deal import Deal
from game.models.player import Player

WEEKLY_PREFIX = "week-"
_WEEKLY_SLUG = re.compile(WEEKLY_PREFIX + r"(?P<year>\d+)-0?(?P<week>\d+)")


class Tournament(models.Model):
    slug = models.SlugField(unique=True, help_text="The last part of its address.")
    name = models.CharField(
        max_length=80, blank=True, help_text="A weekly one with no name is called by its week."
    )
    rules_key = models.CharField("game", max_length=20)
    opens_at = models.DateTimeField(help_text="In UTC.")
    closes_at = models.DateTimeField(help_text="In UTC.")
    maker = models.ForeignKey(
        Player, models.SET_NULL, null=True, editable=False, related_name="tournaments_made"
    )

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(opens_at__lt=models.F("closes_at")),
                name="opens_before_it_closes",
                violation_error_message="A tournament must open before it closes.",
            ),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("tournament", args=[self.slug])

    def clean(self) -> None:
        if not (self.name or _WEEKLY_SLUG.fullmatch(self.slug)):
            raise ValidationError({"name": "Give it a name."})

    def validate_constraints(self, exclude: Collection[str] | None = None) -> None:
        """Django skips a constraint when a form lacks one of its fields, such as a past time."""
        if self.opens_at and self.closes_at:
            exclude = set(exclude or ()) - {"opens_at", "closes_at"}
        super().validate_constraints(exclude)

    @property
    def title(self) -> str:
        """The name that staff gave it, or else its week in the reader's language."""
        week = _WEEKLY_SLUG.fullmatch(self.slug)
        if self.name or not week:
            return self.name
        # Translators: The name of a weekly tournament, such as "Week 12 of 2027".
        return _("Week %(week)s of %(year)s") % week.groupdict()

    @property
    def rules(self) -> Rules:
        return GAMES[self.rules_key]

    @property
    def has_closed(self) -> bool:
        return timezone.now() >= self.closes_at

    @property
    def is_open(self) -> bool:
        return self.opens_at <= timezone.now() < self.closes_at


class Round(models.Model):
    """One deal of a tournament. A secret shuffle is drawn ahead, or else at its first start."""

    tournament = models.ForeignKey(
        Tournament, models.CASCADE, related_name="rounds", db_index=False
    )
    number = models.PositiveSmallIntegerField()
    deal = models.ForeignKey(Deal, models.PROTECT, null=True, blank=True, related_name="rounds")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["tournament", "number"], name="one_round_a_number"),
        ]

    def __str__(self) -> str:
        return f"Deal {self.number} of {self.tournament}"


class SpareDeal(models.Model):
    """A hard secret shuffle, dealt ahead. Nothing shows it until a round takes it."""

    deal = models.OneToOneField(Deal, models.PROTECT, related_name="spare")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Spare {self.deal}"
