"""Piles go by their one-character names in the notation; a foundation adds its suit or number."""

from typing import TypeAlias

from game.engine.cards import SUITS

Pile: TypeAlias = str

COLUMNS = tuple("1234567890")
CELLS = tuple("abcdefgklm")
HOME = "h"  # whichever foundation the card belongs on
FOUNDATIONS = tuple(HOME + suit for suit in SUITS)
NUMBERED_FOUNDATIONS = tuple(HOME + number for number in "1234")  # those that take any suit

COLUMN_INDEX = {pile: index for index, pile in enumerate(COLUMNS)}
CELL_INDEX = {pile: index for index, pile in enumerate(CELLS)}
FOUNDATION_INDEX = {pile: n % 4 for n, pile in enumerate(FOUNDATIONS + NUMBERED_FOUNDATIONS)}


def is_home(pile: Pile) -> bool:
    return pile[0] == HOME
