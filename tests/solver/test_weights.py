import json
from dataclasses import replace
from random import Random

import pytest

from game.engine.dealing import numbered_deal
from game.engine.games import FREECELL, GAMES
from game.solver.search import Searcher
from game.solver.weights import FAST, TUNED, Weights, fast_for
from tests.support.positions import wins

TUNED_GAMES = list(json.loads(TUNED.read_text()))
# None of the later terms, so it tries all of a position's moves at once.
PLAIN = Weights(63, 20, 26, 42, 6, 21, 10, 185, 38, 1000, (105, 135, 48))


def search(weights, deal, nodes=100_000):
    searcher = Searcher(nodes, weights_for=lambda rules: weights)
    answer = searcher.solve(deal)
    assert wins(deal, answer.moves) == (answer.verdict == "winnable")
    return answer.verdict, searcher.nodes_spent


def any_weights(random):
    terms = {name: random.randint(-50, 200) for name in Weights._fields}
    return Weights(**terms | {"last_cells": (90, -20), "haste": random.choice([30, 10**6])})


def test_weights_go_by_how_a_game_plays_and_not_by_its_name():
    assert len({fast_for(GAMES[key]) for key in TUNED_GAMES}) == len(TUNED_GAMES) >= 8
    assert fast_for(replace(FREECELL, key="other", name="Other")) == fast_for(FREECELL)
    assert fast_for(replace(FREECELL, cells=1)) == FAST


@pytest.mark.parametrize("key", TUNED_GAMES)
def test_a_loss_takes_the_same_positions_under_any_weights(key):
    random, rules = Random(key), GAMES[key]
    cramped = replace(rules, cells=1, dealt_cells=())
    deals = [numbered_deal(cramped, number) for number in range(1, 13)]
    plain = {deal: search(PLAIN, deal, 3000) for deal in deals}
    lost = {deal: found for deal, found in plain.items() if found[0] == "unwinnable"}
    assert len(lost) >= 3
    for deal, found in lost.items():
        assert search(fast_for(rules), deal) == search(any_weights(random), deal) == found


def test_a_budget_of_exactly_a_proofs_size_is_enough():
    deal = numbered_deal(GAMES["threecell"], 169)
    verdict, size = search(PLAIN, deal)
    assert search(fast_for(deal.rules), deal, size) == (verdict, size)
    assert search(fast_for(deal.rules), deal, size - 1) == ("unknown", size - 1)


@pytest.mark.parametrize("key", TUNED_GAMES)
def test_a_games_own_weights_win_sooner_than_plain_ones(key):
    deals = [numbered_deal(GAMES[key], number) for number in range(1, 201)]
    own, plain = Searcher(5000), Searcher(5000, weights_for=lambda rules: PLAIN)
    for deal in deals:
        own.solve(deal), plain.solve(deal)
    assert own.nodes_spent < plain.nodes_spent
