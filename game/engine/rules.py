"""A game is a permanent key and a few fields. Changed rules get a new key."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum
from typing import NamedTuple


class Build(StrEnum):  # it keys a cache at every move, and a string hashes faster
    ALTERNATING = "alternating"
    SUIT = "suit"
    NONE = "none"


class EmptyColumn(Enum):
    ANY = "any"
    LAST_RANK = "last rank"  # the rank that completes a foundation: usually the king
    NONE = "none"


class Lift(Enum):
    RUN = "run"  # cards built on one another, within the game's RunLimit
    ANY = "any"  # any card, with all that lie on it


class ColumnRule(NamedTuple):
    """The source's rule says what may be lifted; the target's judges the deepest lifted card."""

    build: Build
    empty_column: EmptyColumn
    lift: Lift = Lift.RUN


class RunLimit(Enum):
    CELLS = "cells"  # empty cells + 1
    SUPERMOVE = "supermove"  # doubled for each empty column
    NONE = "none"


class BaseRank(Enum):
    ACE = "ace"
    FIRST_CARD = "first card"
    FIRST_FOUR = "first four"  # each starts a foundation, whatever its rank


class FoundationRule(Enum):
    OWN_SUIT = "own suit"
    ANY_SUIT = "any suit"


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
    foundation: FoundationRule = FoundationRule.OWN_SUIT
    step: int = 1  # the ranks by which an ANY_SUIT foundation climbs
    right_half: ColumnRule | None = None  # where those columns differ from the rest
    column_rules: tuple[ColumnRule, ...] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        usual, half = ColumnRule(self.build, self.empty_column), self.columns // 2
        each = (usual,) * (self.columns - half) + (self.right_half or usual,) * half
        object.__setattr__(self, "column_rules", each)

    def longest_run(self, empty_cells: int, spare_columns: int) -> int:
        """`spare_columns` are the empty ones other than the destination."""
        match self.run_limit:
            case RunLimit.CELLS:
                return empty_cells + 1
            case RunLimit.SUPERMOVE:
                return (empty_cells + 1) << spare_columns
            case RunLimit.NONE:
                return 13
