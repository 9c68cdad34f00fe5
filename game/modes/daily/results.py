"""Where a won daily stands."""

from dataclasses import dataclass, replace

from game.models import Game
from game.modes.daily import challenges, leaderboards
from game.services.rankings import listing


@dataclass(frozen=True)
class Result:
    is_guests: bool
    days_in_a_row: int
    by_moves: listing.Place | None = None  # if it ranks
    by_time: listing.Place | None = None
    would_be: int | None = None  # its rank by moves, if it had no help and staff haven't hidden it
    was_late: bool = False


def result_of(win: Game) -> Result:
    assert win.day
    known = Result(not win.player_id, challenges.row_around(win.owner, win.day))
    (by_moves, value), (by_time, _) = leaderboards.daily_values(win).items()
    if win.is_listed:
        return replace(
            known,
            by_moves=listing.place_of(by_moves, win.player_id),
            by_time=listing.place_of(by_time, win.player_id),
        )
    if win.is_helped or win.is_hidden or (win.player and not win.player.is_public):
        return known
    was_late = win.result == Game.Result.LOST
    return replace(known, would_be=listing.rank_for(by_moves, value), was_late=was_late)
