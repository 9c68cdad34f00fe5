"""A turn is the player's move and the automatic moves that follow it."""

from collections.abc import Callable, Iterable
from functools import reduce
from itertools import accumulate
from typing import TypeAlias

from game.engine.cards import Card, make_card, rank_of, suit_of
from game.engine.moves import Move, moved_card, resolve, shift
from game.engine.piles import is_home
from game.engine.position import Position
from game.engine.rules import FoundationRule, Lift

Turn: TypeAlias = tuple[Move, ...]


def dependants(position: Position, card: Card) -> tuple[Card, ...]:
    """The cards that might need this one to lie on until they are home (Microsoft's rule)."""
    # An ace that can move can go home instead, unless it may move with other cards on it.
    carries = any(rule.lift is Lift.ANY for rule in position.rules.column_rules)
    if position.height(card) <= 1 and not carries:
        return ()
    parents = position.parents
    below = (make_card(rank_of(card) - 1, suit) for suit in range(4) if suit != suit_of(card))
    return tuple(other for other in below if card in parents[other])


def is_safe(position: Position, card: Card) -> bool:
    """Whether sending the card home could never cost the game."""
    match position.rules.foundation:
        case FoundationRule.OWN_SUIT:
            return all(map(position.is_home, dependants(position, card)))
        case FoundationRule.ANY_SUIT:
            return False  # another card of its rank may need its place first


def send_home(
    position: Position, wanted: Callable[[Position, Card], bool] = is_safe
) -> tuple[Position, Turn]:
    """Move wanted cards home, lowest first, for as long as one is exposed."""
    moves: list[Move] = []
    while True:
        exposed = [cards[-1] if cards else None for cards in position.columns] + [*position.cells]
        ready = [
            (position.height(card), pile, card)
            for pile, card in zip(position.column_piles + position.cell_piles, exposed, strict=True)
            if card is not None and position.fits_home(card) and wanted(position, card)
        ]
        if not ready:
            return position, tuple(moves)
        _, pile, card = min(ready)
        moves.append(Move(pile, position.homes_for(card)[0], 1))
        position = shift(position, moves[-1])


def take_turn(position: Position, move: Move, *, automatic: bool = True) -> tuple[Position, Turn]:
    move = resolve(position, move)
    position = shift(position, move)
    if not automatic:
        return position, (move,)
    position, following = send_home(position)
    return position, (move, *following)


def finishing_turn(position: Position) -> Turn:
    """The foundation moves that win from here, or none if the game needs another kind."""
    end, turn = send_home(position, lambda _position, _card: True)
    return turn if end.is_won else ()


def redo_turn(position: Position, turn: Turn) -> Position:
    for move in turn:
        position = shift(position, move)
    return position


def undo_turn(position: Position, turn: Turn) -> Position:
    return redo_turn(position, tuple(move.reversed() for move in reversed(turn)))


def score_of(moves: Iterable[Move]) -> int:
    return sum(not is_home(move.target) for move in moves)


def as_turns(position: Position, moves: Iterable[Move]) -> list[Turn]:
    """Group a legal line, with every foundation move written out, as a player would play it."""
    turns: list[Turn] = []
    for move in moves:
        move = resolve(position, move)
        if turns and is_home(move.target) and is_safe(position, moved_card(position, move)):
            turns[-1] += (move,)
        else:
            turns.append((move,))
        position = shift(position, move)
    return turns


def positions_along(position: Position, turns: Iterable[Turn]) -> list[Position]:
    """The position before any turn, and after each."""
    return list(accumulate(turns, redo_turn, initial=position))


def position_after(position: Position, turns: Iterable[Turn]) -> Position:
    return reduce(redo_turn, turns, position)


def cards_moved(position: Position, turn: Turn) -> tuple[Card, ...]:
    cards = []
    for move in turn:
        cards.append(moved_card(position, move))
        position = shift(position, move)
    return tuple(cards)
