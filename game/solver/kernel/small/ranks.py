"""Where foundations take any suit and nothing is built, only ranks matter.

The key's words count the cards left in each column, those of each rank in the cells, and those
that each foundation lacks. A mover is `source << 4 | rank`, and a target a foundation or CELL.
"""

from game.solver.kernel.jit import inner
from game.solver.kernel.records import Record
from game.solver.kernel.small.records import CELL, DEPTH, offer

COLUMN_BITS, COUNT_BITS = 6, 4
FROM_CELL = 10


@inner
def _foundation_for(w: Record, rank: int) -> int:
    """The emptiest that wants the rank, which is never worse than another; or -1."""
    chosen, most = -1, 0
    for foundation in range(4):
        lacks = w.key[2] >> COUNT_BITS * foundation & 15
        if lacks > most and w.wanted[foundation * 16 + lacks] == rank:
            chosen, most = foundation, lacks
    return chosen


@inner
def arrive(w: Record) -> int:
    """The score of the position that the key stands for."""
    lacking = parked = 0
    for field in range(13):
        lacking += w.key[2] >> COUNT_BITS * field & 15
        parked += w.key[1] >> COUNT_BITS * field & 15
    w.free_cells = w.cells - parked
    return int(w.weights.not_home * lacking + w.weights.cell * parked)


@inner
def list_moves(w: Record) -> None:
    """A card is parked only on the way to one that can go home: until then it can always wait."""
    for column in range(w.columns):
        length = w.key[0] >> COLUMN_BITS * column & 63
        top = column * DEPTH + length - 1
        for covering in range(min(length, w.free_cells + 1)):
            foundation = _foundation_for(w, w.ranks[top - covering])
            if foundation >= 0:
                offer(w, column << 10 | w.ranks[top] << 6 | (CELL if covering else foundation))
                if covering:
                    break
    for rank in range(13):
        if w.key[1] >> COUNT_BITS * rank & 15:
            foundation = _foundation_for(w, rank)
            if foundation >= 0:
                offer(w, FROM_CELL << 10 | rank << 6 | foundation)


@inner
def play(w: Record, move: int) -> None:
    source, rank, target = move >> 10, move >> 6 & 15, move & 63
    if source == FROM_CELL:
        w.key[1] -= 1 << COUNT_BITS * rank
    else:
        w.key[0] -= 1 << COLUMN_BITS * source
    if target == CELL:
        w.key[1] += 1 << COUNT_BITS * rank
    else:
        w.key[2] -= 1 << COUNT_BITS * target
