"""Numbered deals, equal to Microsoft FreeCell's and FreeCell Pro's, and secret shuffles."""

from collections.abc import Sequence
from random import SystemRandom

from game.engine.cards import DECK, Card, rank_of, suit_of
from game.engine.position import Position
from game.engine.rules import BaseRank, Rules

FIRST_DEAL = 1
LAST_DEAL = 2**33 - 1


def numbered_deal(rules: Rules, number: int) -> Position:
    return lay_out(rules, numbered_shuffle(number))


def secret_deal(rules: Rules) -> Position:
    """A shuffle that no number names, so it cannot be looked up."""
    return lay_out(rules, SystemRandom().sample(DECK, len(DECK)))


def numbered_shuffle(number: int) -> list[Card]:
    if not FIRST_DEAL <= number <= LAST_DEAL:
        raise ValueError(f"Deals are numbered from {FIRST_DEAL} to {LAST_DEAL:,}.")
    if number < 2**31:
        mask, extra = 0x7FFF, 0
    elif number < 2**32:
        mask, extra = 0x7FFF, 0x8000
    else:
        mask, extra = 0xFFFF, 1
    state = number
    deck, drawn = list(DECK), []
    for left in range(52, 0, -1):
        state = (state * 214013 + 2531011) & 0xFFFFFFFF
        index = ((state >> 16 & mask) + extra) % left
        drawn.append(deck[index])
        deck[index] = deck[left - 1]
    return drawn


def lay_out(rules: Rules, drawn: Sequence[Card]) -> Position:
    cards = list(drawn)
    home, base = [0, 0, 0, 0], 0
    stacks: list[tuple[Card, ...]] = []
    match rules.base_rank:
        case BaseRank.ACE:
            pass
        case BaseRank.FIRST_CARD:
            first = cards[0]
            base = rank_of(first)
            home = [int(suit != suit_of(first)) for suit in range(4)]
            cards = [card for card in cards if card == first or rank_of(card) != base]
        case BaseRank.FIRST_FOUR:
            home, stacks, cards = [1, 1, 1, 1], [(card,) for card in cards[:4]], cards[4:]
    cells: list[Card | None] = [None] * rules.cells
    for index in reversed(rules.dealt_cells):
        cells[index] = cards.pop()
    columns = tuple(tuple(cards[index :: rules.columns]) for index in range(rules.columns))
    return Position(rules, columns, tuple(cells), tuple(home), base, tuple(stacks))
