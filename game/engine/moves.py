"""Which moves are legal, and what they do."""

from typing import NamedTuple

from game.engine import refusals
from game.engine.cards import Card
from game.engine.piles import (
    CELL_INDEX,
    COLUMN_INDEX,
    FOUNDATION_INDEX,
    HOME,
    NUMBERED_FOUNDATIONS,
    Pile,
    is_home,
)
from game.engine.position import Position
from game.engine.reasons import Reason
from game.engine.refusals import IllegalMove
from game.engine.rules import Build


class Move(NamedTuple):
    """A move as asked for, or, once resolved, with its count and its foundation filled in."""

    source: Pile
    target: Pile
    size: int = 0  # 0 leaves it open: one card, or as many as fit onto the target's card

    def reversed(self) -> "Move":
        return Move(self.target, self.source, self.size)


def legal_moves(position: Position) -> list[Move]:
    """Every legal move, resolved."""
    columns = list(zip(position.column_piles, position.columns, strict=True))
    cells = list(zip(position.cell_piles, position.cells, strict=True))
    exposed = {cards[-1]: pile for pile, cards in columns if cards}
    empty_columns = [pile for pile, cards in columns if not cards]
    empty_cells = [pile for pile, card in cells if card is None]
    parents = position.parents

    moves = []
    for source, cards in columns + [(pile, (card,)) for pile, card in cells if card is not None]:
        if not cards:
            continue
        for target in position.homes_for(cards[-1]):
            moves.append(Move(source, target, 1))
        for size in range(1, position.run_length(cards, source) + 1):
            card = cards[-size]
            for on in parents[card]:
                if on in exposed and _may_land(position, card, source, exposed[on], size):
                    moves.append(Move(source, exposed[on], size))
            for target in empty_columns:
                if _may_land(position, card, source, target, size):
                    moves.append(Move(source, target, size))
        if source in COLUMN_INDEX:
            moves += [Move(source, target, 1) for target in empty_cells]
    return moves


def _may_land(position: Position, card: Card, source: Pile, target: Pile, size: int) -> bool:
    column = position.cards(target)
    if size > 1 and size > position.run_limit(source, to_empty_column=not column):
        return False
    if column:
        return target != source and column[-1] in position.parents_in(target)[card]
    return position.may_start_column(card, target)


def resolve(position: Position, move: Move) -> Move:
    """Fill in what the move left open, or raise IllegalMove with the reason."""
    source, target, size = move
    if is_home(source):
        raise IllegalMove(Reason.LEAVES_FOUNDATION)
    piles = position.piles
    for pile in (source, target):
        if pile != HOME and pile not in piles:
            raise IllegalMove(Reason.NO_SUCH_PILE, game=position.rules.name, pile=pile)
    if source == target:
        raise IllegalMove(Reason.SAME_PILE)
    cards = position.cards(source)
    if len(cards) < max(size, 1):
        raise refusals.too_few_cards(source, len(cards))

    if target in COLUMN_INDEX:
        return Move(source, target, _size_onto_column(position, move))
    if size > 1:
        raise IllegalMove(Reason.RUN_TO_FOUNDATION if is_home(target) else Reason.RUN_TO_CELL)
    if is_home(target):
        return Move(source, _foundation_for(position, cards[-1], target), 1)
    if source in CELL_INDEX:
        raise IllegalMove(Reason.CELL_TO_CELL)
    if position.cards(target):
        raise refusals.cell_taken(position, target)
    return Move(source, target, 1)


def _foundation_for(position: Position, card: Card, target: Pile) -> Pile:
    """Only a numbered foundation is a choice: a card aimed at another suit's goes to its own."""
    homes = position.homes_for(card)
    if target in homes:
        return target
    if target in NUMBERED_FOUNDATIONS:
        raise refusals.wrong_foundation(position, card, target)
    if not homes:
        raise refusals.not_next_home(position, card)
    return homes[0]


def _size_onto_column(position: Position, move: Move) -> int:
    source, target, size = move
    if position.rule_of(target).build is Build.NONE:
        raise refusals.no_building(position)
    cards, column = position.cards(source), position.cards(target)
    run = position.run_length(cards, source)
    if size > run:
        raise refusals.not_a_run(position, cards[-size], source)
    if column:
        sizes, parents = [size] if size else range(1, run + 1), position.parents_in(target)
        fitting = [n for n in sizes if column[-1] in parents[cards[-n]]]
        if not fitting:
            card = cards[-sizes[0]] if len(sizes) == 1 else None
            raise refusals.does_not_fit(position, card, column[-1], target)
        size = fitting[0]
    else:
        size = size or 1
        if not position.may_start_column(cards[-size], target):
            raise refusals.cannot_start_column(position, target)
    if size > position.run_limit(source, to_empty_column=not column):
        raise refusals.run_too_long(position, source, size, to_empty_column=not column)
    return size


def shift(position: Position, move: Move) -> Position:
    """Carry out a resolved move, or its reverse, without judging it."""
    source, target, size = move
    cards = position.cards(source)[-size:]
    columns, cells, home = list(position.columns), list(position.cells), list(position.home)
    if source in COLUMN_INDEX:
        columns[COLUMN_INDEX[source]] = columns[COLUMN_INDEX[source]][:-size]
    elif source in CELL_INDEX:
        cells[CELL_INDEX[source]] = None
    else:
        home[FOUNDATION_INDEX[source]] -= 1
    if target in COLUMN_INDEX:
        columns[COLUMN_INDEX[target]] += cards
    elif target in CELL_INDEX:
        cells[CELL_INDEX[target]] = cards[0]
    else:
        home[FOUNDATION_INDEX[target]] += 1
    stacks = position.stacks and _restacked(position, move, cards)
    return Position(
        position.rules, tuple(columns), tuple(cells), tuple(home), position.base, stacks
    )


def _restacked(
    position: Position, move: Move, cards: tuple[Card, ...]
) -> tuple[tuple[Card, ...], ...]:
    stacks = dict(zip(NUMBERED_FOUNDATIONS, position.stacks, strict=True))
    if is_home(move.source):
        stacks[move.source] = stacks[move.source][:-1]
    if is_home(move.target):
        stacks[move.target] += cards
    return tuple(stacks.values())


def apply(position: Position, move: Move) -> Position:
    return shift(position, resolve(position, move))


def moved_card(position: Position, move: Move) -> Card:
    """The deepest card that a resolved move lifts."""
    return position.cards(move.source)[-move.size]


def move_of_card(position: Position, card: Card, target: Pile) -> Move:
    """The move, legal or not, that takes a card and those on it to a pile."""
    source, size = position.locate(card)
    return Move(source, target, size)
