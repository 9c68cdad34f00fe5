"""What could move in the position in hand, as sets of cards."""

from typing import NamedTuple

from game.solver.kernel.bits import ONE_SUIT
from game.solver.kernel.jit import inlined
from game.solver.kernel.records import DEPTH, FIRST_CELL, Record


class Outlook(NamedTuple):
    exposed: int  # in columns
    in_runs: int  # the runs that those end
    run_heads: int  # the deepest card of each
    bases: int  # of columns
    in_cells: int
    awaited: int  # by the foundations


@inlined
def outlook_of(w: Record) -> Outlook:
    exposed = in_runs = run_heads = bases = in_cells = awaited = 0
    for pile in range(w.columns):
        length = 0 + w.length[pile]
        in_use = -(length > 0)  # all bits or none: a branch here would be hard to predict
        card = 0 + w.stack[pile * DEPTH + max(0, length - 1)]
        head = 0 + w.run_head[card]
        exposed |= 1 << card & in_use
        in_runs |= (w.below[card] | 1 << card) & ~w.below[head] & in_use
        run_heads |= 1 << head & in_use
        bases |= 1 << w.stack[pile * DEPTH] & in_use
    for pile in range(FIRST_CELL, FIRST_CELL + w.cells):
        in_cells |= (0 + w.length[pile]) << w.stack[pile * DEPTH]
    for suit in range(4):
        awaited |= 1 << w.home[suit] * 4 + suit
    return Outlook(exposed, in_runs, run_heads, bases, in_cells, awaited)


@inlined
def fitting(w: Record, parents: int) -> int:
    """The cards that may be put on any of these."""
    lower = parents >> 4
    if w.by_suit:
        return lower
    on_black, on_red = (lower | lower >> 3) & ONE_SUIT, (lower >> 1 | lower >> 2) & ONE_SUIT
    return on_black * 0b0110 | on_red * 0b1001
