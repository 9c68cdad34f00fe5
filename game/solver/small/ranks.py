"""Positions to and from keys of ranks. See game.solver.kernel.small.ranks."""

from game.engine.cards import rank_of
from game.engine.moves import Move
from game.engine.piles import CELLS, COLUMNS, NUMBERED_FOUNDATIONS
from game.engine.position import Position
from game.solver.kernel.records import Record
from game.solver.kernel.small.ranks import COLUMN_BITS, COUNT_BITS, FROM_CELL
from game.solver.kernel.small.records import BY_RANKS, CELL, DEPTH
from game.solver.small.weights import Weights

FAST = Weights(not_home=2, cell=5, move=0)
SHORT = Weights(not_home=2, cell=3, move=0)


def load(work: Record, position: Position) -> None:
    rules, ranks, wanted = position.rules, work["ranks"], work["wanted"]
    work["keyed_by"], work["columns"], work["cells"] = BY_RANKS, rules.columns, rules.cells
    for index, column in enumerate(position.columns):
        ranks[index * DEPTH : index * DEPTH + len(column)] = [*map(rank_of, column)]
    for index, stack in enumerate(position.stacks):
        # Thirteen steps go once round the ranks, and end where they began.
        first = rank_of(stack[0])
        wanted[index * 16 : index * 16 + 13] = [(first - n * rules.step) % 13 for n in range(13)]
    work["start"] = (
        sum(len(column) << COLUMN_BITS * index for index, column in enumerate(position.columns)),
        sum(1 << COUNT_BITS * rank_of(card) for card in position.cells if card is not None),
        sum(13 - held << COUNT_BITS * index for index, held in enumerate(position.home)),
    )


def moves_of(position: Position, line: list[int]) -> list[Move]:
    parked = [None if card is None else rank_of(card) for card in position.cells]
    moves = []
    for code in line:
        source, rank, target = code >> 10, code >> 6 & 15, code & 63
        if target == CELL:
            cell = parked.index(None)
            parked[cell] = rank
            moves.append(Move(COLUMNS[source], CELLS[cell]))
        elif source == FROM_CELL:
            cell = parked.index(rank)
            parked[cell] = None
            moves.append(Move(CELLS[cell], NUMBERED_FOUNDATIONS[target]))
        else:
            moves.append(Move(COLUMNS[source], NUMBERED_FOUNDATIONS[target]))
    return moves
