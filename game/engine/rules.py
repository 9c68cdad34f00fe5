"""A game is a permanent key and a few fields. Changed rules get a new key."""

from dataclasses import dataclass
from enum import Enum


class Build(Enum):
    ALTERNATING = "alternating"
    SUIT = "suit"


class EmptyColumn(Enum):
    ANY = "any"
    LAST_RANK = "last rank"  # the rank that completes a foundation: usually the king


class RunLimit(Enum):
    CELLS = "cells"  # empty cells + 1
    SUPERMOVE = "supermove"  # doubled for each empty column
    NONE = "none"


class BaseRank(Enum):
    ACE = "ace"
    FIRST_CARD = "first card"


@dataclass(frozen=True, slots=True)
class Rules:
    key: str
    name: str
    columns: int = 8
    cells: int = 4
    dealt_cells: tuple[int, ...] = ()  # indexes of the cells that take the deal's last cards
    build: Build = Build.ALTERNATING
    empty_column: EmptyColumn = EmptyColumn.ANY
    run_limit: RunLimit = RunLimit.SUPERMOVE
    base_rank: BaseRank = BaseRank.ACE

    def longest_run(self, empty_cells: int, spare_columns: int) -> int:
        """`spare_columns` are the empty ones other than the destination."""
        match self.run_limit:
            case RunLimit.CELLS:
                return empty_cells + 1
            case RunLimit.SUPERMOVE:
                return (empty_cells + 1) << spare_columns
            case RunLimit.NONE:
                return 13
