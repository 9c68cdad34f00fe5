"""A run that is too long for one move can travel in parts, by way of empty columns."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from game.engine.moves import Move, move_of_card, resolve
from game.engine.piles import Pile
from game.engine.position import Position
from game.engine.refusals import IllegalMove
from game.engine.rules import RunLimit
from game.engine.turns import cards_moved, take_turn


def in_parts(position: Position, move: Move) -> tuple[Move, ...]:
    """A resolved move as the fewest runs that the empty cells allow. Empty if there is no way."""
    limit = position.cells.count(None) + 1
    empty = [pile for pile in position.column_piles if not position.cards(pile)]
    # The parts may wait only where the source's own rule would let them leave again.
    rule = position.rule_of(move.source)
    spare = [pile for pile in empty if pile != move.target and position.rule_of(pile) == rule]
    if move.size > limit << len(spare):
        return ()
    return tuple(_parts(move, limit, spare))


def _parts(move: Move, limit: int, spare: list[Pile]) -> Iterator[Move]:
    if move.size <= limit:
        yield move
        return
    via, *others = spare
    _, parked = _best_split(move.size, limit, len(spare))
    yield from _parts(Move(move.source, via, parked), limit, others)
    yield from _parts(move._replace(size=move.size - parked), limit, others)
    yield from _parts(Move(via, move.target, parked), limit, others)


@cache
def _best_split(size: int, limit: int, spare: int) -> tuple[int, int]:
    """The fewest moves, and how many cards to park in the first spare column for that."""
    if size <= limit:
        return 1, 0
    most = limit << (spare - 1)  # that the other spare columns can move

    def moves_for(part: int) -> int:
        return _best_split(part, limit, spare - 1)[0]

    splits = range(max(1, size - most), min(size - 1, most) + 1)
    return min((2 * moves_for(parked) + moves_for(size - parked), parked) for parked in splits)


def way_round(position: Position, move: Move, *, automatic: bool = True) -> list[Move]:
    """The legal moves that do what a move refused for its length meant to. Empty if none do."""
    unlimited = replace(position, rules=replace(position.rules, run_limit=RunLimit.NONE))
    moves = []
    try:
        parts = in_parts(position, resolve(unlimited, move))
        # By card, since automatic moves may shorten the run on its way.
        for part, card in zip(parts, cards_moved(position, parts), strict=True):
            if not position.is_home(card):
                step = move_of_card(position, card, part.target)
                position, _ = take_turn(position, step, automatic=automatic)
                moves.append(step)
    except IllegalMove:
        return []
    return moves if len(parts) > 1 else []
