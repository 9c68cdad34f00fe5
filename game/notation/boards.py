"""Boards written in fc-solve's format. A foundation that takes any suit has a line of its own."""

from collections.abc import Iterable

from game.engine.cards import CODES, RANKS, SUITS, Card
from game.engine.position import Position
from game.engine.rules import FoundationRule


def write_board(position: Position) -> str:
    lines = [
        *_foundations(position),
        f"Freecells: {_codes(position.cells)}",
        *(f": {_codes(column)}" for column in position.columns),
    ]
    return "\n".join(lines) + "\n"


def _codes(cards: Iterable[Card | None]) -> str:
    return " ".join("-" if card is None else CODES[card] for card in cards)


def _foundations(position: Position) -> list[str]:
    def top(suit: str) -> str:
        count = position.home[SUITS.index(suit)]
        return RANKS[(position.base + count - 1) % 13] if count else "0"

    match position.rules.foundation:
        case FoundationRule.OWN_SUIT:
            return ["Foundations: " + " ".join(f"{suit}-{top(suit)}" for suit in "HCDS")]
        case FoundationRule.ANY_SUIT:
            return [f"Foundation {n}: {_codes(each)}" for n, each in enumerate(position.stacks, 1)]
