"""Ranking by several games at once, as a tournament and a season do.

Most wins come first, then most wins with no undo, then the fewest moves in the games that were won.
"""

from typing import NamedTuple

from django.db.models import Count, Q, QuerySet, Sum

from game.engine.words import in_digits
from game.models import Game
from game.services.leaderboards import MOVES, NO_UNDO, WINS, Column, Leaderboard

_MOVES, _CLEAN_WINS = 10**12, 1000  # above any, so the three figures fit one value

# The aggregates of some ranked wins that make a `Totals`.
SUMS = {
    "wins": Count("pk"),
    "clean": Count("pk", filter=Q(is_clean=True)),
    "moves": Sum("score", default=0),
}


class Totals(NamedTuple):
    wins: int
    clean: int
    moves: int

    @property
    def value(self) -> int:
        return self.moves - (self.wins * _CLEAN_WINS + self.clean) * _MOVES


WINLESS = Totals(wins=0, clean=0, moves=0).value


def of(wins: QuerySet[Game]) -> Totals:
    return Totals(**wins.aggregate(**SUMS))


def unpack(value: int) -> Totals:
    places, moves = divmod(value, _MOVES)
    return Totals(*divmod(-places, _CLEAN_WINS), moves)


_COLUMNS = (
    Column(WINS, lambda value: str(unpack(value).wins)),
    Column(NO_UNDO, lambda value: str(unpack(value).clean)),
    Column(MOVES, lambda value: in_digits(unpack(value).moves)),
)


def leaderboard(key: str, title: str) -> Leaderboard:
    return Leaderboard(
        key,
        title,
        WINS,
        lambda value: " · ".join(map(str, unpack(value))),
        parts=_COLUMNS,
    )
