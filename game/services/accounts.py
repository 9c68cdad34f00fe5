"""A player's account: taking over from a guest, changing it, downloading it, deleting it."""

import time
from collections.abc import Iterator
from typing import Any

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import connection, transaction
from django.db.models import F, QuerySet
from django.utils import translation

from game.models import Deal, Game, Owner, Paste, Player
from game.services.leagues import members
from game.services.mode import registry
from game.services.play import secrecy, sightings
from game.services.rankings import following
from game.services.records import logbooks
from game.services.study import pastes

READ_BATCH = 500
DELETE_BATCH = 200  # a transaction that a move can wait for
_GAME_FACTS = (
    *("code", "mode", "day", "status", "result", "score", "is_clean", "milliseconds"),
    *("started_at", "finished_at", "format"),
)


@transaction.atomic
def update_preferences(player: Player, changes: dict[str, Any]) -> None:
    """Read afresh, since another device may have just changed something else."""
    latest = Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first() or player
    player.preferences = latest.preferences | changes
    player.save(update_fields=["preferences"])


@transaction.atomic
def adopt(player: Player, guest: Owner, preferences: dict[str, Any]) -> None:
    """A guest's games never rank, so they change no streak and no standing.

    Their settings fill in only what the player has never set.
    """
    if guest.guest:
        # An ending locks its game and then its mode's rows, so this takes them in the same order.
        under_way = Game.objects.owned_by(guest).filter(status=Game.Status.PLAYING)
        list(under_way.select_for_update().values_list("pk"))
        for mode in registry().values():
            mode.storage.adopt(player, guest)
        Paste.objects.owned_by(guest).update(player=player, guest="")
        sightings.adopt(player, guest)
    if Game.objects.owned_by(guest).update(player=player, guest=""):
        logbooks.forget(Owner(player.pk))
        logbooks.discard(guest)
    if preferences:
        update_preferences(player, preferences | player.preferences)


@transaction.atomic
def change_email(player: Player, email: str) -> None:
    # allauth keeps its own copy, which would go on receiving password resets.
    EmailAddress.objects.filter(user=player).delete()
    Player.objects.filter(pk=player.pk).update(
        email=email.lower(), email_changes=F("email_changes") + 1
    )
    player.refresh_from_db(fields=["email", "email_changes"])


def data_of(player: Player) -> dict[str, Any]:
    """Programs read it, so it is the same in every language."""
    with translation.override(settings.LANGUAGE_CODE):
        return _data_of(player)


def _data_of(player: Player) -> dict[str, Any]:
    of_modes = [mode.storage.data_of(player) for mode in registry().values()]
    return {
        "name": player.username,
        "email": player.email,
        "joined": player.date_joined,
        "last_signed_in": player.last_login,
        "settings": player.preferences,
        "streaks": {streak.rules_key: streak.tally._asdict() for streak in player.streaks.all()},
        "following": following.names_followed_by(player),
        **members.data_of(player),
        **{name: data for each in of_modes for name, data in each.items()},
        "pastes": pastes.data_of(player),
        "seen": list(sightings.data_of(player)),
        "games": list(_games_of(player)),
    }


def _games_of(player: Player) -> Iterator[dict[str, Any]]:
    # Listed before the check is made, since it knows no deal that comes to rank after it.
    ids = list(player.games.order_by("id").values_list("id", flat=True))
    check, games = secrecy.BulkCheck(), Game.objects.select_related("deal").order_by("id")
    for start in range(0, len(ids), READ_BATCH):
        for game in games.filter(id__in=ids[start : start + READ_BATCH]):
            facts = {"rules": game.rules_key} | {name: getattr(game, name) for name in _GAME_FACTS}
            if secret := check.secret_of(game):
                yield facts | {"withheld": secret.reason}
            else:
                deal = {"number": game.deal.number, "layout": game.deal.layout}
                yield facts | deal | {"played": game.played, "undone": game.undone}


def delete(player: Player) -> None:
    """In short transactions. The player goes last, so if this is cut short they can ask again."""
    while True:
        began = time.monotonic()
        with transaction.atomic():
            is_done = not _clear_some(player)
            logbooks.forget(Owner(player.pk))
            if is_done:
                # What staff did to the account is logged under its name.
                kind = ContentType.objects.get_for_model(Player)
                LogEntry.objects.filter(content_type=kind, object_id=str(player.pk)).delete()
                player.delete()
                return
        if connection.vendor == "sqlite":  # its one lock has no queue: others get in only by a gap
            time.sleep(min(time.monotonic() - began, 0.1))


def _clear_some(player: Player) -> bool:
    """Whether there may be more. What others still need is released before any game goes."""
    return (
        any(mode.storage.release_some(player) for mode in registry().values())
        or _delete_batch(player.games.all()) == DELETE_BATCH
        or _delete_batch(player.pastes.all()) == DELETE_BATCH
        or members.leave_one(player)
    )


def _delete_batch(rows: QuerySet[Game] | QuerySet[Paste]) -> int:
    deal_ids = dict(rows.order_by("-id").values_list("id", "deal_id")[:DELETE_BATCH])
    rows.filter(pk__in=deal_ids).delete()
    Deal.objects.filter(pk__in=deal_ids.values(), number=None).unused().only("id").delete()
    return len(deal_ids)
