import unicodedata
from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models
from django.urls import reverse

NAME_VALIDATORS = [
    RegexValidator(
        r"\A\w[\w.-]{0,29}\Z",
        "Use up to 30 letters, digits and _ . -, starting with a letter or a digit.",
    )
]
NAME_TAKEN = "That name is taken."


def name_key(name: str) -> str:
    """Equal for names that differ only in case. SQLite's own folding knows only ASCII."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


class PlayerManager(UserManager["Player"]):
    use_in_migrations = False

    def get_by_natural_key(self, username: str | None) -> "Player":
        return self.get(name_key=name_key(username or ""))


class Player(AbstractUser):
    username = models.CharField("name", max_length=30, unique=True, validators=NAME_VALIDATORS)
    name_key = models.CharField(max_length=255, unique=True, editable=False)
    preferences = models.JSONField(default=dict, blank=True)
    is_hidden = models.BooleanField("hidden from rankings", default=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    def save(self, *args: Any, **options: Any) -> None:
        self.name_key = name_key(self.username)
        super().save(*args, **options)

    def get_absolute_url(self) -> str:
        return reverse("profile", args=[self.username])

    def clean(self) -> None:
        super().clean()
        if Player.objects.filter(name_key=name_key(self.username)).exclude(pk=self.pk).exists():
            raise ValidationError({"username": NAME_TAKEN})
