"""What may lie on what in a column."""

from functools import cache
from typing import TypeAlias

from game.engine.cards import DECK, Card, is_red, make_card, rank_of, suit_of
from game.engine.rules import Build

Parents: TypeAlias = tuple[tuple[Card, ...], ...]  # for each card, those that it may be put on


def suits_match(build: Build, card: Card, under: Card) -> bool:
    match build:
        case Build.ALTERNATING:
            return is_red(card) != is_red(under)
        case Build.SUIT:
            return suit_of(card) == suit_of(under)
        case Build.NONE:
            return False


@cache
def parents_by(base: int, *builds: Build) -> Parents:
    """Under any of the builds, where foundations start from the rank `base`."""

    def of(card: Card) -> tuple[Card, ...]:
        if (rank_of(card) + 1) % 13 == base:
            return ()
        above = (make_card(rank_of(card) + 1, suit) for suit in range(4))
        return tuple(on for on in above if any(suits_match(build, card, on) for build in builds))

    return tuple(of(card) for card in DECK)


def built_length(cards: tuple[Card, ...], parents: Parents) -> int:
    """How many cards at the exposed end are built on one another."""
    length = min(1, len(cards))
    while length < len(cards) and cards[-length - 1] in parents[cards[-length]]:
        length += 1
    return length
