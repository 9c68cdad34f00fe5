"""Recognising Stalactites and Antares deals."""

from dataclasses import replace
from random import Random

import pytest

from game.engine.cards import make_card, rank_of
from game.engine.dealing import numbered_deal
from game.engine.games import GAMES
from game.engine.likeness import comes_from, traces
from tests.support.positions import random_play

BY_ONES, BY_TWOS = GAMES["stalactites"], GAMES["stalactites-twos"]


def disguised(position, random, rules=BY_ONES, rise=0):
    """The same game of Stalactites, in other suits, ranks and columns."""
    suits = [random.sample(range(4), 4) for _ in range(13)]

    def card_for(card):
        return make_card(rank_of(card) * rules.step + rise, suits[rank_of(card)].pop())

    columns = [tuple(map(card_for, column)) for column in position.columns]
    return replace(position, rules=rules, columns=tuple(random.sample(columns, len(columns))))


def recognised(position, deals):
    return [
        deal for deal in deals if traces(position) & traces(deal) and comes_from(position, deal)
    ]


def test_stalactites_is_recognised_by_the_steps_between_its_ranks():
    random = Random(1)
    deals = [numbered_deal(BY_ONES, number) for number in range(1, 31)]
    for deal in deals:
        late = replace(deal, columns=(*(column[:3] for column in deal.columns[:4]), *[()] * 4))
        altered = replace(deal, columns=(deal.columns[0][::-1], *deal.columns[1:]))
        for seen in (
            disguised(deal, random),
            disguised(late, random),
            disguised(altered, random),
            disguised(deal, random, rise=5),
            disguised(deal, random, BY_TWOS, rise=2),
        ):
            assert recognised(seen, deals) == [deal]


def test_ranks_alone_say_nothing_where_suits_matter():
    deal = numbered_deal(GAMES["antares"], 1)
    assert not comes_from(disguised(deal, Random(1), deal.rules), deal)


@pytest.mark.parametrize("key", ["stalactites-twos", "antares"])
def test_a_deal_is_recognised_in_play(key):
    deals = [numbered_deal(GAMES[key], number) for number in range(1, 21)]
    for number, deal in enumerate(deals, 1):
        *_, (_, _, later) = random_play(deal.rules, number, Random(number), 15)
        assert recognised(later, deals) == [deal]
