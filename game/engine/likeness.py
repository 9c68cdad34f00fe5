"""Recognising a deal from a position played from it.

Play leaves the bottoms of columns alone for longest, so they are what is compared. The order
of the columns, the names of the suits and the rules all make no difference.
"""

from itertools import pairwise, permutations

from game.engine.cards import Card, make_card, rank_of, suit_of
from game.engine.position import Position

TRACE_DEPTH = 3
# Cards in matching bottoms. Chance gives the first count with odds of about one in a billion.
CONCLUSIVE = 12
ENOUGH_IF_CONSISTENT = 5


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
    by_base = {column[0]: column for column in position.columns if column}
    # No move puts a card on one that is no legal parent, so such a pair was dealt that way.
    dealt_pairs = {
        (under, card)
        for column in position.columns
        for under, card in pairwise(column)
        if under not in position.parents[card]
    }
    ranks = {tuple(map(rank_of, column[:2])) for column in position.columns}
    alike = [column for column in deal.columns if tuple(map(rank_of, column[:2])) in ranks]
    if sum(map(len, alike)) < ENOUGH_IF_CONSISTENT:
        return False
    for suits in permutations(range(4)):

        def renamed(column: tuple[Card, ...], suits: tuple[int, ...] = suits) -> tuple[Card, ...]:
            return tuple(make_card(rank_of(card), suits[suit_of(card)]) for card in column)

        matched = sum(_shared(column, by_base.get(column[0], ())) for column in map(renamed, alike))
        if matched >= CONCLUSIVE:
            return True
        if matched >= ENOUGH_IF_CONSISTENT and len(dealt_pairs) >= 3:
            pairs = {pair for column in deal.columns for pair in pairwise(renamed(column))}
            if dealt_pairs <= pairs:
                return True
    return False


def _shared(one: tuple[Card, ...], other: tuple[Card, ...]) -> int:
    """How many cards two columns start with in common. One alone is no evidence."""
    count = 0
    while count < min(len(one), len(other)) and one[count] == other[count]:
        count += 1
    return count if count > 1 else 0
