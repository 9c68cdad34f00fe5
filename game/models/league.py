from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from game.models.player import Player

MOST_MEMBERS = 200
LONGEST_NAME = 40
KEY_LENGTH = 10


class League(models.Model):
    """A group who share a table of each season. Only its link leads to it."""

    # Its address is the two together. The key lasts, so members find it by any link it has had.
    key = models.CharField(max_length=KEY_LENGTH, unique=True)
    secret = models.CharField(max_length=KEY_LENGTH)
    name = models.CharField(max_length=LONGEST_NAME)
    is_name_hidden = models.BooleanField("name hidden", default=False)
    made_at = models.DateTimeField(default=timezone.now)
    next_to_crown = models.DateField()  # the first season whose champions aren't stored

    def __str__(self) -> str:
        """Its name, as players see it."""
        if not self.is_name_hidden:
            return self.name
        # Translators: Stands for a league's name that staff have hidden.
        return _("League %(number)s") % {"number": self.pk}

    def get_absolute_url(self) -> str:
        return reverse("league", args=[self.code])

    @property
    def code(self) -> str:
        return self.key + self.secret

    @property
    def among(self) -> str:
        """Its value for `?among=`. It is stored in preferences, and lets nobody in."""
        return f"league-{self.key}"


class Membership(models.Model):
    league = models.ForeignKey(League, models.CASCADE, related_name="memberships", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    is_owner = models.BooleanField(default=False)
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "player"], name="one_membership_a_league"),
            models.UniqueConstraint(
                fields=["league"], condition=models.Q(is_owner=True), name="one_owner_a_league"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} in {self.league}"


class Champion(models.Model):
    """A winner of a league's season, among those who were its members at the close."""

    league = models.ForeignKey(League, models.CASCADE, related_name="champions", db_index=False)
    month = models.DateField()  # its first day
    # Null once they have deleted their account.
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="championships"
    )
    wins = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["league", "month", "player"], name="crowned_once"),
        ]

    def __str__(self) -> str:
        return f"Champion of {self.league} in {self.month:%Y-%m}"
