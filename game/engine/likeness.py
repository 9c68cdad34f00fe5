"""Recognising a deal from a position played from it.

Play leaves the bottoms of columns alone for longest, so they are what is compared. The order
of the columns, the names of the suits and the rules make no difference, until so few cards are
left in place that only a match without disguise could be more than chance.

Where foundations take any suit, only the steps between ranks matter, so those are compared too.
"""

from collections.abc import Sequence
from itertools import pairwise, permutations

from game.engine.cards import Card, make_card, rank_of, suit_of
from game.engine.position import Position
from game.engine.rules import FoundationRule

TRACE_DEPTH = 3
# Counts of cards in matching bottoms, too high to come about by chance.
CONCLUSIVE = 12
ENOUGH_IF_CONSISTENT = 9
ENOUGH_IF_UNDISGUISED = 5
# The same for ranks alone, counting all of a matching bottom but its first card.
CONCLUSIVE_RANKS = 12
ENOUGH_RANKS_IF_CONSISTENT = 7

# Each kind of trace has its own range of keys.
_RANK_TRACES = 52**TRACE_DEPTH
_GAP_TRACES = _RANK_TRACES + 13**TRACE_DEPTH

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
    for steps in _in_steps(position):
        for first_key, digits in ((_RANK_TRACES, steps), (_GAP_TRACES, _gaps(steps))):
            if len(digits) >= TRACE_DEPTH:
                keys.add(first_key + sum(digits[n] * 13**n for n in range(TRACE_DEPTH)))
    return keys


def comes_from(position: Position, deal: Position) -> bool:
    return _has_cards_of(position, deal) or _has_ranks_of(position, deal)


def _has_cards_of(position: Position, deal: Position) -> bool:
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


def _in_steps(position: Position) -> Piles:
    """Each card as a foundation's steps from the ace to its rank; nothing where suits matter."""
    match position.rules.foundation:
        case FoundationRule.OWN_SUIT:
            return []
        case FoundationRule.ANY_SUIT:
            steps = pow(position.rules.step, -1, 13)
            return [tuple(rank * steps % 13 for rank in pile) for pile in _ranks(position.columns)]


def _gaps(steps: tuple[int, ...]) -> tuple[int, ...]:
    """These stay the same if every rank is raised alike, round the corner."""
    return tuple((over - under) % 13 for under, over in pairwise(steps))[:TRACE_DEPTH]


def _has_ranks_of(position: Position, deal: Position) -> bool:
    columns, dealt = set(_in_steps(position)) - {()}, _in_steps(deal)
    bottoms = {_gaps(pile): pile[0] for pile in dealt if len(pile) > TRACE_DEPTH}
    rises = {0} | {pile[0] - bottoms[_gaps(pile)] for pile in columns if _gaps(pile) in bottoms}
    for rise in rises:
        raised = [tuple((step + rise) % 13 for step in pile) for pile in dealt]
        matched = sum(max([0, *(_shared(pile, one) - 1 for one in raised)]) for pile in columns)
        # Nothing is built, so what is left of each column is as it was dealt.
        is_consistent = all(any(one[: len(pile)] == pile for one in raised) for pile in columns)
        if matched >= (ENOUGH_RANKS_IF_CONSISTENT if is_consistent else CONCLUSIVE_RANKS):
            return True
    return False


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
