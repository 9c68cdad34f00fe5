"""The latest ranked wins, by real players."""

from game.models import Game
from game.services.play.modes import registry

LOOKED_AT = 60


def wins(most: int) -> list[Game]:
    """Newest first, and one a player."""
    ranked = Game.objects.filter(result=Game.Result.WON).order_by("-finished_at")
    latest = Game.objects.filter(pk__in=list(ranked.values_list("pk", flat=True)[:LOOKED_AT]))
    listed = latest.filter(
        mode__in=registry(), is_hidden=False, player__is_hidden=False, player__is_active=True
    )
    by_player: dict[int | None, int] = {}
    for player_id, pk in listed.order_by("-finished_at").values_list("player", "pk"):
        by_player.setdefault(player_id, pk)
    chosen = Game.objects.filter(pk__in=list(by_player.values())[:most]).order_by("-finished_at")
    return list(chosen.select_related("player", "deal", "round__tournament"))
