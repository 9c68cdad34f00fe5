"""A leaderboard is a stored key and what its values mean. Lower values rank higher."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from game.engine.words import in_digits
from game.services.date_formats import written

Circle = frozenset[int]  # the ids of a player and those whom they follow, or of a league's members


# Translators: How many games were won. At most about 8 letters.
WINS = pgettext_lazy("column of a ranking", "Wins")
# Translators: Wins with no undo: a number, or Yes or No. At most about 10 letters.
NO_UNDO = pgettext_lazy("column of a ranking", "No undo")
# Translators: How many moves it took. At most about 8 letters.
MOVES = pgettext_lazy("column of a ranking", "Moves")


class Column(NamedTuple):
    heading: str | Promise
    describe: Callable[[int], str]


class ReplayLink(NamedTuple):
    """One of the games behind a player's value."""

    player_id: int
    game_code: str
    deal: int | None = None  # its number in an event of several deals
    is_won: bool = True


def _no_replays(player_ids: Collection[int]) -> Iterable[ReplayLink]:
    return ()


def no_perfect_games(
    viewer_id: int | None, player_ids: Collection[int]
) -> Mapping[int | None, int]:
    return {}


def _as_wins(value: int) -> str:
    return in_digits(-value)


@dataclass(frozen=True)
class Leaderboard:
    key: str
    title: str | Promise = field(compare=False)
    heading: str | Promise = field(compare=False)
    describe: Callable[[int], str] = field(default=_as_wins, compare=False)
    leaves_out_idle: bool = False
    winless: int | None = None  # the value of an entrant with no win: a row, but no place to claim
    # For a value that packs several figures.
    parts: tuple[Column, ...] = field(default=(), compare=False)
    # These players' games, in one query. It gives none while their deals still rank.
    replays: Callable[[Collection[int]], Iterable[ReplayLink]] = field(
        default=_no_replays, compare=False
    )
    # How many each of these players has, of those that the viewer may know about.
    perfect_games: Callable[[int | None, Collection[int]], Mapping[int | None, int]] = field(
        default=no_perfect_games, compare=False
    )
    circle: Circle | None = None  # with one, nobody else is listed or counted

    def among(self, circle: Circle | None) -> "Leaderboard":
        return replace(self, circle=circle)

    @property
    def columns(self) -> tuple[Column, ...]:
        return self.parts or (Column(self.heading, self.describe),)


# A player's values. None takes them off that leaderboard.
Places = dict[Leaderboard, int | None]


def value_of_wins(wins: int) -> int | None:
    return -wins if wins else None


def month(rules_key: str, day: date) -> Leaderboard:
    # Translators: month is such as "May 2027".
    title = _("Most wins in %(month)s") % {"month": written(day, "month and year")}
    return Leaderboard(f"{rules_key}:month:{day:%Y-%m}", title, WINS)
