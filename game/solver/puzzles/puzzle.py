from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.position import Position


class Goal(StrEnum):
    ESCAPE = "escape"  # get through some commitments with the game still winnable
    WIN = "win"  # win in the fewest moves possible


@dataclass(frozen=True, slots=True)
class Puzzle:
    goal: Goal
    position: Position
    length: int  # the commitments to get through, or the moves to win in
    rating: int  # where its Glicko rating starts
    line: tuple[Move, ...]  # resolved, with every foundation move; it ends as the puzzle is solved


class Made(NamedTuple):
    shuffle: int  # the seed that it came from
    puzzle: Puzzle
