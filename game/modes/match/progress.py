"""How a match stands this second, for those who poll it. Each node reads it twice a second."""

import time
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import get_language

from game.engine import words
from game.models import Game, Match, Seat, audience, prepared
from game.models.nicknames import for_reader
from game.modes.match import making, seating
from game.notation.stored import unpack_position

FRESH_SECONDS = 0.5
MOST_KEPT = 1000
RIVALS_SHOWN = 4
REMATCH_AWAITED_FOR = timedelta(minutes=30)  # after a race, by the pages that show its results


class Runner(NamedTuple):
    seat: int
    player_name: str  # blank for a guest or a hidden player
    nickname: str
    cards_home: int
    is_out: bool
    is_winner: bool

    @property
    def name(self) -> str:
        is_named = self.player_name and not audience.is_outsider()
        return self.player_name if is_named else for_reader(self.nickname)


@dataclass(frozen=True, eq=False)
class Progress:
    match: Match
    runners: list[Runner]  # the leader first
    awaited: list[Runner]  # their seats are kept, and they have yet to come
    finished: int
    rematch: Match | None  # looked for only after a race's first finish
    stirred_at: datetime  # the start, or the last move in a game that is still in play
    read_at: float

    def rivals_of(self, seat: int | None) -> list[Runner]:
        return [runner for runner in self.runners if runner.seat != seat][:RIVALS_SHOWN]

    @property
    def awaited_names(self) -> str:
        return words.listed([words.isolated(runner.name) for runner in self.awaited], "comma")

    @property
    def is_alone(self) -> bool:
        return len(self.runners) < 2

    @property
    def is_short(self) -> bool:
        """Whether a start now would leave someone out, or be a race of one."""
        return self.is_alone or bool(self.awaited)

    @property
    def awaits_rematch(self) -> bool:
        """Whether a race's pages may yet have to offer one, or to take the offer back."""
        is_recent = timezone.now() - self.match.closes_at < REMATCH_AWAITED_FOR
        return self.match.is_race and is_recent and (not self.rematch or self.rematch.takes_players)

    @property
    def stage(self) -> str:
        """A page that was drawn at another stage, or in another language, is out of date."""
        return f"{self._point_reached()}.{get_language()}"

    def _point_reached(self) -> str:
        match = self.match
        offer = "-rematch" if self.rematch and self.rematch.takes_players else ""
        if match.is_closed:
            return f"ended{offer}" if self.awaits_rematch else "closed"
        if match.is_gathering:
            lobby = "hostless" if seating.is_host_away(match) else "lobby"
            return lobby + ("-alone" if self.is_alone else "-short" if self.awaited else "")
        # A finisher may then close the race, and their page should offer to.
        is_quiet = match.is_race and timezone.now() - self.stirred_at > seating.RACER_AWAY_AFTER
        return f"{'quiet' if is_quiet else 'playing'}-{self.finished}{offer}"


class _Row(NamedTuple):
    """What is read of a seat, under the names of its lookups. Models would cost a poll too much."""

    number: int
    nickname: str
    is_taken: bool
    finish_order: int | None
    player__username: str | None
    player__is_active: bool | None
    player__is_hidden: bool | None
    game__status: str | None
    game__snapshot: str | None
    game__played_at: datetime


_recent: dict[str, Progress] = {}


def of(code: str) -> Progress | None:
    kept = _recent.get(code)
    return kept if kept and time.monotonic() - kept.read_at < FRESH_SECONDS else afresh(code)


def afresh(code: str) -> Progress | None:
    match = prepared.fetch(Match, "code", code, related="deal")
    return read(match) if match else None


def read(match: Match) -> Progress:
    read_at = time.monotonic()
    rows = [_Row(*row) for row in prepared.rows(_seats, match.pk)]
    rows.sort(key=lambda row: (row.finish_order is None, row.finish_order))
    winner = next(
        (row for row in rows if row.finish_order and row.game__status == Game.Status.WON), None
    )
    runners = [_runner(match, row, is_winner=row is winner) for row in rows if row.is_taken]
    runners.sort(key=lambda runner: (runner.is_out, -runner.cards_home))
    awaited = [_runner(match, row) for row in rows if not row.is_taken]
    finished = sum(row.finish_order is not None for row in rows)
    moved_at = [row.game__played_at for row in rows if row.game__status == Game.Status.PLAYING]
    stirred_at = max(moved_at, default=match.starts_at or match.made_at)
    if len(_recent) >= MOST_KEPT:
        _recent.clear()
    rematch = None
    if match.is_race and (finished or match.is_closed):
        rematch = prepared.fetch(Match, "code", making.rematch_code(match), related="deal")
    progress = Progress(match, runners, awaited, finished, rematch, stirred_at, read_at)
    _recent[match.code] = progress
    return progress


def _seats(match_id: int) -> QuerySet[Seat, Any]:
    return Seat.objects.filter(match=match_id).values_list(*_Row._fields)


def _runner(match: Match, row: _Row, *, is_winner: bool = False) -> Runner:
    is_public = row.player__is_active and not row.player__is_hidden
    name = (is_public and row.player__username) or ""
    snapshot = row.game__snapshot
    cards_home = sum(unpack_position(match.deal.rules, snapshot).home) if snapshot else 0
    is_out = row.game__status == Game.Status.RESIGNED
    return Runner(row.number, name, row.nickname, cards_home, is_out, is_winner)
