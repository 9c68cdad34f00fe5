"""The kernel's memory. Records compile to C structs, so passing one costs a pointer."""

from typing import Any, TypeAlias

import numpy as np

Record: TypeAlias = Any
Array: TypeAlias = Any

FIRST_CELL = 10  # piles 0-9 are columns, 10-19 cells
HOME_PILE = 20
DEPTH = 64

# What a card lies on, or is sent to, when that is not a card.
ON_TABLE, IN_CELL, AT_HOME = 52, 53, 54

# A position's key gives each card three bits for what it lies on. The key is exact, so no
# collision can hide a win, and it is the same whatever the order of the columns and cells.
CODE_HOME, CODE_CELL, CODE_TABLE, CODE_PARENT = 0, 1, 2, 3  # and 4 for the other legal parent
CODE_DEALT = 5  # still on the card, no legal parent, that it started on

LIMIT_CELLS, LIMIT_SUPERMOVE, LIMIT_NONE = 0, 1, 2
WON, LOST, GAVE_UP = 0, 1, 2

PRIORITIES = 16384
FAMILIES = 4096
MAX_MOVES = 256
MAX_LINE = 8192

WEIGHTS = np.dtype(
    [
        ("not_home", "i4"),
        ("covers_lower", "i4"),
        ("off_parent", "i4"),
        ("column", "i4"),
        ("low_base", "i4"),
        ("covers_next", "i4"),
        ("spread", "i4"),
        ("move", "i4"),
        ("sameness", "i4"),
        ("family_cap", "i4"),
        ("free_cells", "i4", 11),
    ],
    align=True,
)

WORK = np.dtype(
    [
        ("key", "i8", 3),
        # The game and its start, written by the caller.
        ("columns", "i4"),
        ("cells", "i4"),
        ("by_suit", "i4"),
        ("kings_only", "i4"),
        ("run_limit", "i4"),
        ("weights", WEIGHTS),
        ("start", "u1", 80),  # the piles' cards, each pile ended by ON_TABLE
        ("under", "u1", 52 * 8),  # by card and code
        # The position in hand.
        ("stack", "u1", 20 * DEPTH),
        ("length", "i4", 20),
        ("pile", "u1", 56),
        ("depth", "u1", 56),
        ("below", "i8", 20 * DEPTH),  # by place: the set of cards under it
        ("cost", "i4", 52),
        ("home", "i4", 4),
        ("total_cost", "i4"),
        ("free_cells", "i4"),
        ("free_columns", "i4"),
        # Scratch.
        ("above", "u1", 56),
        ("bases", "u1", 56),
        ("moves", "i4", MAX_MOVES),
        ("sent", "i4", 53),  # cards sent home by the move in hand, with their piles
        ("sent_count", "i4"),
        ("heads", "i4", PRIORITIES),
        ("family", "i4", FAMILIES),
        # Results.
        ("nodes", "i8"),
        ("line_length", "i4"),
        ("line", "i4", MAX_LINE),
        ("path", "i4", MAX_LINE),
    ],
    align=True,
)

NODE = np.dtype(
    [
        ("key0", "i8"),
        ("key1", "i8"),
        ("key2", "i4"),
        ("parent", "i4"),
        ("link", "i4"),  # the next node of its priority; in a beam, its score
        ("move", "i2"),
        ("turns", "i2"),
    ],
    align=True,
)
