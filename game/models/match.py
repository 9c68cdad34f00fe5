from django.db import models
from django.urls import reverse
from django.utils import timezone

from game.models.deal import Deal
from game.models.game import Game
from game.models.league import League
from game.models.nicknames import for_reader
from game.models.owner import OwnedQuerySet, Owner
from game.models.player import Player

MOST_SEATS = 40
HOST_SEAT = 1
DEPARTED = "gone-"  # begins the `guest` of a seat whose player has deleted their account


class Match(models.Model):
    """One deal for whoever has its link, with one attempt each."""

    class Kind(models.TextChoices):
        LEISURE = "leisure"
        RACE = "race"
        CHALLENGE = "challenge"  # to beat a finished game, whose deal is no secret

    code = models.CharField(max_length=16, unique=True)
    kind = models.CharField(max_length=10, choices=Kind)
    deal = models.ForeignKey(Deal, models.PROTECT, related_name="matches")
    difficulty = models.CharField(max_length=10, blank=True)  # as asked for; blank for any
    series = models.CharField(max_length=16, db_index=True)  # the code of its first match
    number = models.PositiveIntegerField(default=1)  # in the series
    league = models.ForeignKey(  # whose members are shown it
        League, models.SET_NULL, null=True, blank=True, related_name="matches"
    )

    made_at = models.DateTimeField(default=timezone.now)
    host_seen_at = models.DateTimeField(default=timezone.now)  # in a race's lobby
    starts_at = models.DateTimeField(null=True, blank=True)  # of a race, once its host says go
    closes_at = models.DateTimeField()  # brought forward when nobody is left to play

    class Meta:
        verbose_name_plural = "matches"

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("match", args=[self.code])

    @property
    def is_race(self) -> bool:
        return self.kind == Match.Kind.RACE

    @property
    def is_closed(self) -> bool:
        return timezone.now() >= self.closes_at

    @property
    def is_lead_final(self) -> bool:
        return self.is_race or self.is_closed

    @property
    def is_gathering(self) -> bool:
        return self.is_race and self.starts_at is None and not self.is_closed

    @property
    def has_begun(self) -> bool:
        """Whether its cards may be dealt."""
        return not self.is_race or (self.starts_at is not None and timezone.now() >= self.starts_at)

    @property
    def takes_players(self) -> bool:
        return self.starts_at is None and not self.is_closed


class Seat(models.Model):
    """One person's place in a match."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, null=True, blank=True, related_name="seats")
    guest = models.CharField(max_length=32, blank=True)
    nickname = models.CharField(max_length=30)  # made up by us, for a guest or a hidden player
    is_taken = models.BooleanField(default=True)  # a rematch keeps one for those yet to come
    game = models.ForeignKey(Game, models.CASCADE, null=True, blank=True, related_name="seats")
    # Counts from 1 as games are stored as over. Null for one that wasn't, before the close.
    finish_order = models.PositiveSmallIntegerField(null=True, blank=True)

    objects = OwnedQuerySet["Seat"].as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="one_person_a_seat"),
            models.UniqueConstraint(fields=["match", "player"], name="one_seat_a_player"),
            models.UniqueConstraint(
                fields=["guest", "match"], condition=models.Q(player=None), name="one_seat_a_guest"
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def owner(self) -> Owner:
        return Owner(self.player_id, self.guest)

    @property
    def name(self) -> str:
        return self._shown_username or for_reader(self.nickname)

    @property
    def stored_name(self) -> str:
        """The same in every language, for programs."""
        return self._shown_username or self.nickname

    @property
    def _shown_username(self) -> str:
        return self.player.username if self.player and self.player.is_shown else ""
