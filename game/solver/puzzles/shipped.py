"""The shipped puzzles, one a line. A number names the same one for ever, so the file only grows.

A line holds the goal, length, rating, shuffle, position and solution, with tabs between them.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.engine.games import THREECELL
from game.notation.stored import pack_position, pack_turn, unpack_position, unpack_turn
from game.solver.puzzles.puzzle import Goal, Made, Puzzle

PUZZLES = Path(__file__).with_name("puzzles.tsv")


class _Row(NamedTuple):
    goal: str
    length: str
    rating: str
    shuffle: str
    position: str
    line: str


def count() -> int:
    return len(_rows())


def puzzle(number: int) -> Puzzle:
    if not 1 <= number <= count():
        raise LookupError(f"Puzzles are numbered from 1 to {count():,}.")
    row = _rows()[number - 1]
    position = unpack_position(THREECELL, row.position)
    return Puzzle(Goal(row.goal), position, int(row.length), int(row.rating), unpack_turn(row.line))


@cache
def ratings() -> Sequence[int]:
    """Starting ratings, puzzle 1's first."""
    return tuple(int(row.rating) for row in _rows())


def last_shuffle() -> int:
    """The highest seed that a puzzle came from."""
    return max((int(row.shuffle) for row in _rows()), default=0)


def append(made: Iterable[Made]) -> None:
    with PUZZLES.open("a", encoding="ascii", newline="\n") as file:
        for shuffle, new in made:
            packed = pack_position(new.position), pack_turn(new.line)
            print(new.goal, new.length, new.rating, shuffle, *packed, sep="\t", file=file)
    forget()


def forget() -> None:
    """Read the file afresh when it is next needed."""
    _rows.cache_clear()
    ratings.cache_clear()


@cache
def _rows() -> tuple[_Row, ...]:
    return tuple(_Row(*line.split("\t")) for line in PUZZLES.read_text("ascii").splitlines())
