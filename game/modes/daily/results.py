"""Where a won daily stands."""

from dataclasses import dataclass

from game.models import Game
from game.modes.daily import challenges, leaderboards
from game.services.rankings import listing


@dataclass(frozen=True)
class Result:
    is_listed: bool  # if not, the ranks are where it would stand
    is_guests: bool
    by_moves: int
    by_time: int
    winners: int
    days_in_a_row: int


def result_of(win: Game) -> Result:
    assert win.day
    by_moves, by_time = (
        listing.rank_for(leaderboard, value)
        for leaderboard, value in leaderboards.daily_values(win).items()
    )
    winners = listing.size_of(leaderboards.daily_score(win.day)) + (not win.is_listed)
    days = challenges.days_in_a_row(challenges.days_played(win.owner), win.day)
    return Result(win.is_listed, not win.player_id, by_moves, by_time, max(winners, by_moves), days)
