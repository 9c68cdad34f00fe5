"""Cards are the integers 0-51, in the order AC AD AH AS 2C ... KS."""

from typing import TypeAlias

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
# As the readers recognise them. What players read is in card_names.py and names.py.
RANK_NAMES = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
DECK = tuple(range(52))

CODES = tuple(rank + suit for rank in RANKS for suit in SUITS)
BY_CODE = {code: card for card, code in enumerate(CODES)}


def make_card(rank: int, suit: int) -> Card:
    """Ranks count from 0 for the ace and wrap from king to ace."""
    return rank % 13 * 4 + suit


def rank_of(card: Card) -> int:
    return card >> 2


def suit_of(card: Card) -> int:
    return card & 3


def is_red(card: Card) -> bool:
    return suit_of(card) in (1, 2)
