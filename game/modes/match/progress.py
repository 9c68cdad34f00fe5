"""How a match stands this second, for those who poll it. Each node reads it twice a second."""

import time
from dataclasses import dataclass
from typing import NamedTuple

from game.models import Game, Match, Seat
from game.modes.match import results, seating
from game.notation.stored import unpack_position

FRESH_SECONDS = 0.5
MOST_KEPT = 1000
RIVALS_SHOWN = 4


class Runner(NamedTuple):
    seat: int
    name: str
    cards_home: int
    is_out: bool


@dataclass(frozen=True)
class Progress:
    match: Match
    runners: list[Runner]  # the leader first
    finished: int
    read_at: float

    def rivals_of(self, seat: int | None) -> list[Runner]:
        return [runner for runner in self.runners if runner.seat != seat][:RIVALS_SHOWN]

    @property
    def stage(self) -> str:
        """A page that was drawn at another stage is out of date."""
        match = self.match
        if match.is_closed:
            return "closed"
        if match.is_gathering:
            return "hostless" if seating.is_host_away(match) else "lobby"
        return f"playing-{self.finished}"


_recent: dict[str, Progress] = {}


def of(code: str) -> Progress | None:
    kept = _recent.get(code)
    return kept if kept and time.monotonic() - kept.read_at < FRESH_SECONDS else afresh(code)


def afresh(code: str) -> Progress | None:
    match = Match.objects.select_related("deal").filter(code=code).first()
    return read(match) if match else None


def read(match: Match) -> Progress:
    seats = list(results.with_games(match.seats.filter(is_taken=True)))
    runners = [_runner(match, result.seat) for result in results.results_of(match, seats)]
    runners.sort(key=lambda runner: (runner.is_out, -runner.cards_home))
    finished = sum(seat.finish_order is not None for seat in seats)
    if len(_recent) >= MOST_KEPT:
        _recent.clear()
    progress = _recent[match.code] = Progress(match, runners, finished, time.monotonic())
    return progress


def _runner(match: Match, seat: Seat) -> Runner:
    if not (game := seat.game):
        return Runner(seat.number, seat.name, 0, is_out=False)
    cards_home = sum(unpack_position(match.deal.rules, game.snapshot).home)
    return Runner(seat.number, seat.name, cards_home, game.status == Game.Status.RESIGNED)
