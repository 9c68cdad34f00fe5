"""How other people did on a deal."""

from dataclasses import dataclass

from game.models import Game

LATEST_GAMES = 1000


@dataclass(frozen=True)
class Others:
    finished: int
    moves: list[int]  # of each winner's best unaided win, fewest first


def on_deal_of(game: Game) -> Others:
    """Each owner counts once, by the deal's latest games."""
    finished = game.deal.games.exclude(status=Game.Status.PLAYING).filter(is_hidden=False)
    rows = finished.exclude(player__is_hidden=True).order_by("-id")
    owners: set[tuple[int | None, str]] = set()
    best: dict[tuple[int | None, str], int] = {}
    for player_id, guest, status, score, head_start, plan in rows.values_list(
        "player_id", "guest", "status", "score", "head_start", "plan"
    )[:LATEST_GAMES]:
        owner = player_id, guest
        if owner == game.owner or head_start or plan:
            continue
        owners.add(owner)
        if status == Game.Status.WON:
            best[owner] = min(score, best.get(owner, score))
    return Others(len(owners), sorted(best.values()))
