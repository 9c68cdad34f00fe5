"""Moves as a solution gives them: by their piles, or by the card that moves."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple, TypeAlias

from game.engine import refusals
from game.engine.cards import CODES, Card
from game.engine.moves import Move
from game.engine.piles import CELL_INDEX, COLUMN_INDEX, FOUNDATIONS, HOME, Pile
from game.engine.position import Position
from game.engine.reasons import Reason
from game.engine.refusals import IllegalMove
from game.engine.rules import Build


class Space(Enum):
    """Whichever is empty."""

    CELL = "cell"
    COLUMN = "column"


class CardMove(NamedTuple):
    """A card, with those on it, wherever it lies."""

    card: Card
    target: Card | Pile | Space
    source: Pile = ""  # where it is said to lie, if that is said


GivenMove: TypeAlias = Move | CardMove


@dataclass(frozen=True)
class Wording:
    """What a solution's text holds besides its moves."""

    typed: tuple[str, ...] = ()  # each move
    remarks: tuple[str, ...] = ()  # words that were passed over, with their lines
    is_literal: bool = False  # it says that no card went home by itself


class GivenMoves(list[GivenMove]):
    """A list of moves that remembers its wording."""

    def __init__(self, moves: Iterable[GivenMove], wording: Wording) -> None:
        super().__init__(moves)
        self.wording = wording


def wording_of(moves: Iterable[GivenMove]) -> Wording:
    return moves.wording if isinstance(moves, GivenMoves) else Wording()


def by_piles(position: Position, move: CardMove) -> Move:
    """The same move, not yet judged. Raises IllegalMove if it names no piles here."""
    card = move.card
    if position.is_home(card):
        raise IllegalMove(Reason.ALREADY_HOME, card=CODES[card])
    source, size = position.locate(card)
    if move.source not in ("", source):
        raise IllegalMove(
            Reason.LIES_ELSEWHERE, card=CODES[card], pile=source, other_pile=move.source
        )
    target = _target_pile(position, move)
    if size > 1 and target not in COLUMN_INDEX:
        raise _covered(position, card)
    return Move(source, target, size)


def _target_pile(position: Position, move: CardMove) -> Pile:
    target = move.target
    if isinstance(target, str):
        return target
    if isinstance(target, Space):
        piles = position.cell_piles if target is Space.CELL else position.column_piles
        if empty := next((pile for pile in piles if not position.cards(pile)), None):
            return empty
        raise IllegalMove(Reason.NO_EMPTY_CELL if target is Space.CELL else Reason.NO_EMPTY_COLUMN)
    pile, depth = position.locate(target)
    if pile in FOUNDATIONS:
        if move.card == (target + 4) % 52:  # the next of its suit
            return HOME
        raise IllegalMove(Reason.ALREADY_HOME, card=CODES[target])
    if pile in CELL_INDEX:
        raise IllegalMove(Reason.IN_A_CELL, card=CODES[target])
    if pile in COLUMN_INDEX and position.rule_of(pile).build is Build.NONE:
        raise refusals.no_building(position)
    if pile in COLUMN_INDEX and target not in position.parents_in(pile)[move.card]:
        raise refusals.does_not_fit(position, move.card, target, pile)
    if depth > 1:
        raise _covered(position, target)
    return pile


def _covered(position: Position, card: Card) -> IllegalMove:
    pile, depth = position.locate(card)
    cover = position.cards(pile)[1 - depth]
    return IllegalMove(Reason.COVERED_BY, card=CODES[card], other=CODES[cover])
