from typing import Any

from game.models import Player


def update(player: Player, changes: dict[str, Any]) -> None:
    player.preferences = player.preferences | changes
    player.save(update_fields=["preferences"])
