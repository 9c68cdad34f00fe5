"""Recognising a deal from a position played from it.

Play leaves the bottoms of columns alone for longest, so they are what is compared. The order
of the columns, the names of the suits and the rules make no difference, until so few cards are
left in place that only a match without disguise could be more than chance.
"""

from collections.abc import Sequence
from itertools import pairwise, permutations

from game.engine.cards import Card, make_card, rank_of, suit_of
from game.engine.position import Position

TRACE_DEPTH = 3
# Counts of cards in matching bottoms, too high to come about by chance.
CONCLUSIVE = 12
ENOUGH_IF_CONSISTENT = 9
ENOUGH_IF_UNDISGUISED = 5

Piles = Sequence[tuple[int, ...]]


def traces(position: Position) -> set[int]:
    """Keys to look a deal up by. A position shares one while a column's bottom is untouched."""
    keys = set()
    for column in position.columns:
        if len(bottom := column[:TRACE_DEPTH]) == TRACE_DEPTH:
            suits = [suit_of(card) for card in bottom]
            key = 0
            for card in bottom:
                key = key * 52 + make_card(rank_of(card), suits.index(suit_of(card)))
            keys.add(key)
    return keys


def comes_from(position: Position, deal: Position) -> bool:
    # No move puts a card on one that is no legal parent, so such a pair was dealt that way.
    parents = position.parents
    dealt_pairs = [
        pair
        for column in position.columns
        for pair in pairwise(column)
        if pair[0] not in parents[pair[1]]
    ]
    # Ranks alone rule out nearly every deal, and spare trying each naming of the suits.
    ranks = _ranks(position.columns), _ranks(dealt_pairs), _ranks(deal.columns)
    if not _matches(*ranks, ENOUGH_IF_UNDISGUISED):
        return False
    in_place = sum(map(_shared, position.columns, deal.columns))
    if in_place >= ENOUGH_IF_UNDISGUISED and _is_consistent(dealt_pairs, deal.columns):
        return True
    return any(
        _matches(position.columns, dealt_pairs, _renamed(deal.columns, suits), ENOUGH_IF_CONSISTENT)
        for suits in permutations(range(4))
    )


def _ranks(piles: Piles) -> Piles:
    return [tuple(map(rank_of, pile)) for pile in piles]


def _renamed(piles: Piles, suits: tuple[int, ...]) -> Piles:
    return [tuple(make_card(rank_of(c), suits[suit_of(c)]) for c in pile) for pile in piles]


def _matches(columns: Piles, dealt_pairs: Piles, deal: Piles, enough: int) -> bool:
    matched = sum(
        max((_shared(column, dealt) for dealt in deal if dealt[:2] == column[:2]), default=0)
        for column in columns
    )
    return matched >= CONCLUSIVE or (matched >= enough and _is_consistent(dealt_pairs, deal))


def _is_consistent(dealt_pairs: Piles, deal: Piles) -> bool:
    in_the_deal = {pair for column in deal for pair in pairwise(column)}
    return len(dealt_pairs) >= 3 and set(dealt_pairs) <= in_the_deal


def _shared(one: tuple[Card, ...], other: tuple[Card, ...]) -> int:
    """How many cards two columns start with in common. One alone is no evidence."""
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count if count > 1 else 0
