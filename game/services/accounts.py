"""A player's account: taking over from a guest, changing it, downloading it, deleting it."""

from collections.abc import Iterator
from typing import Any

from allauth.account.models import EmailAddress
from django.db import transaction

from game.models import Deal, Game, Owner, Player
from game.services.play import secrecy

_GAME_FACTS = (
    *("code", "mode", "day", "status", "result", "score", "is_clean", "milliseconds"),
    *("started_at", "finished_at", "format"),
)


def update_preferences(player: Player, changes: dict[str, Any]) -> None:
    player.preferences = player.preferences | changes
    player.save(update_fields=["preferences"])


@transaction.atomic
def adopt(player: Player, guest: Owner, preferences: dict[str, Any]) -> None:
    """A guest's games never rank, so they change no streak and no standing."""
    Game.objects.owned_by(guest).update(player=player, guest="")
    if preferences:
        update_preferences(player, preferences)


@transaction.atomic
def change_email(player: Player, email: str) -> None:
    # allauth keeps its own copy, which would go on receiving password resets.
    EmailAddress.objects.filter(user=player).delete()
    player.email = email.lower()
    player.save(update_fields=["email"])


def data_of(player: Player) -> dict[str, Any]:
    return {
        "name": player.username,
        "email": player.email,
        "joined": player.date_joined,
        "last_signed_in": player.last_login,
        "settings": player.preferences,
        "streaks": {streak.rules_key: streak.tally._asdict() for streak in player.streaks.all()},
        "games": list(_games_of(player)),
    }


def _games_of(player: Player) -> Iterator[dict[str, Any]]:
    for game in player.games.select_related("deal").order_by("id").iterator():
        facts = {"rules": game.rules_key} | {name: getattr(game, name) for name in _GAME_FACTS}
        if secret := secrecy.secret_of(game):
            yield facts | {"withheld": secret.reason}
        else:
            deal = {"number": game.deal.number, "layout": game.deal.layout}
            yield facts | deal | {"played": game.played, "undone": game.undone}


@transaction.atomic
def delete(player: Player) -> None:
    deal_ids = list(player.games.filter(deal__number=None).values_list("deal_id", flat=True))
    player.delete()
    for start in range(0, len(deal_ids), 500):
        Deal.objects.filter(pk__in=deal_ids[start : start + 500]).unused().delete()
