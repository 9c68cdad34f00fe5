"""Piles go by their one-character names in the notation; a foundation adds its suit."""

from typing import TypeAlias

from game.engine.cards import SUIT_NAMES, SUITS

Pile: TypeAlias = str

COLUMNS = tuple("1234567890")
CELLS = tuple("abcdefgklm")
HOME = "h"  # whichever foundation the card belongs on
FOUNDATIONS = tuple(HOME + suit for suit in SUITS)

COLUMN_INDEX = {pile: index for index, pile in enumerate(COLUMNS)}
CELL_INDEX = {pile: index for index, pile in enumerate(CELLS)}
FOUNDATION_INDEX = {pile: index for index, pile in enumerate(FOUNDATIONS)}

PILE_NAMES = {
    **{pile: f"column {index + 1}" for pile, index in COLUMN_INDEX.items()},
    **{pile: f"cell {pile}" for pile in CELLS},
    **{pile: f"{SUIT_NAMES[suit]} foundation" for pile, suit in FOUNDATION_INDEX.items()},
}


def is_home(pile: Pile) -> bool:
    return pile[0] == HOME
