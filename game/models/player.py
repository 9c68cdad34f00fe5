from collections.abc import Collection
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.models import audience
from game.models.names import LONGEST_STORED, composed, name_key, validate_name

NAME_VALIDATORS = [validate_name]
NAME_TAKEN = gettext_lazy("That name is taken.")
LONGEST_EMAIL = 254


def validate_email_length(email: str) -> None:
    """As it is stored: in lower case, which can be longer."""
    if len(email.lower()) > LONGEST_EMAIL:
        raise ValidationError(_("That address is too long."))


class PlayerManager(UserManager["Player"]):
    use_in_migrations = False

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(name_key=name_key(username or ""))


class Player(AbstractUser):
    username = models.CharField(
        "name", max_length=LONGEST_STORED, unique=True, validators=NAME_VALIDATORS
    )
    name_key = models.CharField(max_length=LONGEST_STORED, unique=True, editable=False)
    email_changes = models.PositiveIntegerField(default=0, db_default=0, editable=False)
    preferences = models.JSONField(default=dict, blank=True)
    is_hidden = models.BooleanField("hidden from rankings", default=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    class Meta(AbstractUser.Meta):  # type: ignore[name-defined,misc]
        indexes = [models.Index(fields=["date_joined"], name="player_by_joining")]

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        return username and composed(username)

    def save(self, *args: Any, **options: Any) -> None:
        self.name_key = name_key(self.username)
        super().save(*args, **options)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username])

    @property
    def is_shown(self) -> bool:
        """Whether the page in hand may name them."""
        return self.is_public and not audience.is_outsider()

    @property
    def is_public(self) -> bool:
        """Whether others see the name: staff have neither hidden nor deactivated the player."""
        return self.is_active and not self.is_hidden

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        # A name that an earlier release allowed must not stop staff from saving its player.
        is_kept = self.pk and name_key(self.username) == self.name_key
        super().clean_fields({*(exclude or ()), "username"} if is_kept else exclude)

    def clean(self) -> None:
        super().clean()
        validate_email_length(self.email)
        namesakes = Player.objects.filter(name_key=name_key(self.username or ""))
        if namesakes.exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})


class Follow(models.Model):
    """One player's wish to see another on their own rankings. Only the follower knows of it."""

    follower = models.ForeignKey(Player, models.CASCADE, related_name="follows", db_index=False)
    followed = models.ForeignKey(Player, models.CASCADE, related_name="followers")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["follower", "followed"], name="one_follow_a_pair"),
            models.CheckConstraint(
                condition=~models.Q(follower=models.F("followed")), name="nobody_follows_themselves"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.follower} follows {self.followed}"
