"""The small search's memory. Its nodes and table are the main kernel's."""

import numpy as np

from game.solver.kernel.jit import inner
from game.solver.kernel.records import MAX_LINE, Record

BY_RANKS, BY_SUPPORTS = 0, 1
PRIORITIES = 4096
MAX_MOVES = 512
DEPTH = 64

# A move is `mover << 6 | target`. Targets below CELL are foundations, and aren't scored.
CELL = 4
TABLE = 5  # and 6 in the right half
PARENT = 7  # to 9: it adds the card's suit and its parent's, exclusive-ored

WEIGHTS = np.dtype(
    [
        ("not_home", "i4"),
        ("cell", "i4"),
        ("move", "i4"),
        ("covers_next", "i4"),
        ("covers_lower", "i4", 2),  # each of these by half
        ("off_parent", "i4", 2),
        ("column", "i4", 2),
    ],
    align=True,
)

WORK = np.dtype(
    [
        ("key", "i8", 3),
        # The game and its start, written by the caller.
        ("keyed_by", "i8"),
        ("start", "i8", 3),
        ("cells", "i8"),
        ("weights", WEIGHTS),
        # For ranks.
        ("columns", "i8"),
        ("ranks", "i8", 10 * DEPTH),  # by column and depth
        ("wanted", "i8", 4 * 16),  # by foundation and the cards that it lacks
        # For supports. A set of cards is a bit for each.
        ("dealt_on", "i8", 52),
        ("needed_by", "i8", 52),  # the set that must be home before a card is safe
        ("parents", "i8", 2 * 52),  # by half and card
        ("starters", "i8", 2),  # the set that may start a column
        ("lifts_any", "i8", 2),
        ("half_columns", "i8", 2),
        ("longest_run", "i8", 11 * 11),  # by empty cells and spare columns
        # The position in hand, for supports. Each cell in use counts as a pile.
        ("above", "i8", 52),
        ("piles", "i8"),
        ("footing", "i8", 20),  # the support of a pile's deepest card
        ("length", "i8", 20),
        ("stack", "i8", 20 * DEPTH),
        ("at_home", "i8"),
        ("free_cells", "i8"),
        ("free_columns", "i8", 2),
        ("exposed", "i8", 2),
        # Scratch.
        ("moves", "i8", MAX_MOVES),
        ("move_count", "i8"),
        ("sent", "i8", 52),  # the moves that `arrive` made by itself
        ("sent_count", "i8"),
        ("heads", "i4", 2 * PRIORITIES),  # a beam's next level waits in the other half
        ("tally", "i4", PRIORITIES),
        # Results.
        ("nodes", "i8"),
        ("line_length", "i8"),
        ("line", "i4", MAX_LINE),
        ("path", "i4", MAX_LINE),
    ],
    align=True,
)


@inner
def offer(w: Record, move: int) -> None:
    w.moves[w.move_count] = move
    w.move_count += 1
