"""Where a won daily stands."""

from dataclasses import dataclass, replace
from enum import StrEnum

from game.models import Game, audience
from game.models.daily import closing_time
from game.modes.daily import challenges, leaderboards, season_news
from game.services.rankings import listing


class Unranked(StrEnum):
    """Why a win has no rank."""

    HELPED = "helped"
    RETRY = "retry"
    MISSED_DAY = "missed_day"
    AFTER_CLOSE = "after_close"
    BEGUN_AS_GUEST = "begun_as_guest"


@dataclass(frozen=True)
class Result:
    is_guests: bool
    days_in_a_row: int
    by_moves: listing.Place | None = None  # if it ranks
    by_time: listing.Place | None = None
    season: season_news.News | None = None
    would_be: int | None = None  # its rank by moves, if it had no help and staff haven't hidden it
    unranked: Unranked | None = None


def result_of(win: Game) -> Result:
    assert win.day
    known = Result(not win.player_id, challenges.row_around(win.owner, win.day))
    (by_moves, value), (by_time, _) = leaderboards.daily_values(win).items()
    if win.is_listed:
        return replace(
            known,
            by_moves=listing.place_of(by_moves, win.player_id),
            by_time=listing.place_of(by_time, win.player_id),
            season=season_news.news_of(win.player_id, win.day, win),
        )
    is_hidden = win.is_hidden or (win.player and not win.player.is_public)
    if win.is_helped or is_hidden or audience.is_outsider():
        return known
    return replace(known, would_be=listing.rank_for(by_moves, value), unranked=why_unranked(win))


def why_unranked(win: Game) -> Unranked | None:
    assert win.day
    assert win.finished_at
    if win.result == Game.Result.WON:
        return None
    if win.is_helped:
        return Unranked.HELPED
    if win.was_given_up_elsewhere:  # so the win was a second go
        return Unranked.RETRY
    if not win.result and challenges.attempts(win.owner, win.day)[0] != win:
        return Unranked.RETRY
    if not win.result and challenges.was_begun_late(win):
        return Unranked.MISSED_DAY
    if win.finished_at >= closing_time(win.day):
        return Unranked.AFTER_CLOSE
    return Unranked.BEGUN_AS_GUEST
