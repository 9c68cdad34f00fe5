"""The fast search's score. Most moves send nothing home, and those are scored unmade."""

from game.solver.kernel.bits import count_of
from game.solver.kernel.board import cost_in_column, score
from game.solver.kernel.jit import inlined
from game.solver.kernel.outlook import Outlook, fitting, outlook_of
from game.solver.kernel.records import DEPTH, FIRST_CELL, IN_CELL, ON_TABLE, Record


@inlined
def _prospects(w: Record, exposed: int, run_heads: int) -> int:
    return int(w.weights.run_fits * count_of(fitting(w, exposed) & run_heads))


@inlined
def appraise(w: Record) -> int:
    """The score of the position in hand, with its prospects."""
    outlook = outlook_of(w)
    return score(w) + _prospects(w, outlook.exposed, outlook.run_heads)


@inlined
def _prospects_after(w: Record, outlook: Outlook, card: int, target: int) -> int:
    moved, depth = 1 << card, 0 + w.depth[card]
    under = 0 + w.stack[w.pile[card] * DEPTH + max(0, depth - 1)]
    uncovers = -(depth > 0)
    exposed = outlook.exposed | outlook.in_cells & moved | 1 << under & uncovers
    exposed &= ~(moved if target == IN_CELL else 1 << target)
    run_heads = outlook.run_heads & ~moved | 1 << w.run_head[under] & uncovers
    return _prospects(w, exposed, run_heads | moved * (target == ON_TABLE))


@inlined
def appraise_move(w: Record, outlook: Outlook, card: int, target: int) -> int:
    """`appraise` after a move that sends nothing home, less `score` before it."""
    weights = w.weights
    pile, depth = 0 + w.pile[card], 0 + w.depth[card]
    left, below = w.below[card], 0
    if target < ON_TABLE:
        below = w.below[target] | 1 << target
        change = cost_in_column(w, card, below, True)
    else:
        change = weights.in_cell[card >> 2] if target == IN_CELL else weights.on_table[card >> 2]
    change -= w.cost[card]
    for rider_depth in range(depth + 1, 0 + w.length[pile]):
        rider = 0 + w.stack[pile * DEPTH + rider_depth]
        change += cost_in_column(w, rider, w.below[rider] & ~left | below, True) - w.cost[rider]

    buried = count_of(below & outlook.awaited) - count_of(left & outlook.awaited)
    change += weights.covers_next * buried * (w.length[pile] - depth)
    cells = w.free_cells + (pile >= FIRST_CELL) - (target == IN_CELL)
    change += weights.free_cells[cells] - weights.free_cells[w.free_cells]
    return int(change + _prospects_after(w, outlook, card, target))
