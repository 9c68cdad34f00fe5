"""Writing a game. The write itself settles a race: a check in Python lets several through."""

from typing import Any

from django.db import IntegrityError, transaction

from game.models import Game
from game.services import deals
from game.services.errors import Stale

Changes = dict[str, Any]


def store(game: Game, changes: Changes) -> None:
    """Apply the changes, to `game` too, unless another request has changed it first."""
    if game.pk and not Game.objects.filter(pk=game.pk, version=game.version).update(**changes):
        raise Stale
    for field, value in changes.items():
        setattr(game, field, value)
    if not game.pk:
        game.deal = deals.saved(game.deal)
        try:
            with transaction.atomic():
                game.save(force_insert=True)
        except IntegrityError:
            raise Stale from None
