"""Which moves are legal, and what they do."""

from typing import NamedTuple

from game.engine import refusals
from game.engine.cards import Card, suit_of
from game.engine.piles import (
    CELL_INDEX,
    COLUMN_INDEX,
    FOUNDATION_INDEX,
    FOUNDATIONS,
    HOME,
    Pile,
    is_home,
)
from game.engine.position import Position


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
    limit = position.run_limit(to_empty_column=False)
    limit_to_empty = position.run_limit(to_empty_column=True)
    parents = position.parents

    moves = []
    for source, cards in columns + [(pile, (card,)) for pile, card in cells if card is not None]:
        if not cards:
            continue
        if position.fits_home(cards[-1]):
            moves.append(Move(source, FOUNDATIONS[suit_of(cards[-1])], 1))
        for size in range(1, min(limit, position.run_length(cards)) + 1):
            card = cards[-size]
            moves += [Move(source, exposed[on], size) for on in parents[card] if on in exposed]
            if empty_columns and size <= limit_to_empty and position.may_start_column(card):
                moves += [Move(source, target, size) for target in empty_columns]
        if source in COLUMN_INDEX:
            moves += [Move(source, target, 1) for target in empty_cells]
    return moves


def resolve(position: Position, move: Move) -> Move:
    """Fill in what the move left open, or raise IllegalMove with the reason."""
    source, target, size = move
    if is_home(source):
        raise refusals.leaves_foundation()
    piles = position.piles
    for pile in (source, target):
        if pile != HOME and pile not in piles:
            raise refusals.no_such_pile(position, pile)
    if source == target:
        raise refusals.same_pile()
    cards = position.cards(source)
    if len(cards) < max(size, 1):
        raise refusals.too_few_cards(source, len(cards))

    if target in COLUMN_INDEX:
        return Move(source, target, _size_onto_column(position, cards, target, size))
    if size > 1:
        raise refusals.one_at_a_time("a foundation" if is_home(target) else "a cell")
    if is_home(target):
        if not position.fits_home(cards[-1]):
            raise refusals.not_next_home(position, cards[-1])
        return Move(source, FOUNDATIONS[suit_of(cards[-1])], 1)
    if source in CELL_INDEX:
        raise refusals.cell_to_cell()
    if position.cards(target):
        raise refusals.cell_taken(position, target)
    return Move(source, target, 1)


def _size_onto_column(position: Position, cards: tuple[Card, ...], target: Pile, size: int) -> int:
    run = position.run_length(cards)
    if size > run:
        raise refusals.not_a_run(position, cards[-size])
    column = position.cards(target)
    if column:
        sizes = [size] if size else range(1, run + 1)
        fitting = [n for n in sizes if column[-1] in position.parents[cards[-n]]]
        if not fitting:
            card = cards[-sizes[0]] if len(sizes) == 1 else None
            raise refusals.does_not_fit(position, card, column[-1])
        size = fitting[0]
    else:
        size = size or 1
        if not position.may_start_column(cards[-size]):
            raise refusals.cannot_start_column(position)
    if size > position.run_limit(to_empty_column=not column):
        raise refusals.run_too_long(position, size, to_empty_column=not column)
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
    return Position(position.rules, tuple(columns), tuple(cells), tuple(home), position.base)


def apply(position: Position, move: Move) -> Position:
    return shift(position, resolve(position, move))


def moved_card(position: Position, move: Move) -> Card:
    """The deepest card that a resolved move lifts."""
    return position.cards(move.source)[-move.size]


def move_of_card(position: Position, card: Card, target: Pile) -> Move:
    """The move, legal or not, that takes a card and those on it to a pile."""
    source, size = position.locate(card)
    return Move(source, target, size)
