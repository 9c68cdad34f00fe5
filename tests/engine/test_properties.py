from itertools import product

import pytest
from hypothesis import given, settings

from game.engine.cards import DECK
from game.engine.games import GAMES, NAMED
from game.engine.moves import Move, legal_moves, resolve
from game.engine.piles import CELLS, COLUMNS, HOME, NUMBERED_FOUNDATIONS
from game.engine.refusals import IllegalMove
from game.engine.turns import undo_turn
from game.notation.history import History, replay
from game.notation.moves import read_move, write_move
from game.notation.stored import pack_position, unpack_position
from tests.support.positions import deal_numbers, random_play, seeded_random

pytestmark = pytest.mark.parametrize(
    "rules",
    [
        pytest.param(rules, id=key, marks=[] if rules in NAMED else pytest.mark.thorough)
        for key, rules in GAMES.items()
    ],
)


@settings(max_examples=8)
@given(number=deal_numbers, random=seeded_random)
def test_52_distinct_cards_after_any_play(rules, number, random):
    for _, _, after in random_play(rules, number, random):
        assert sorted(card for pile in after.piles for card in after.cards(pile)) == list(DECK)


@settings(max_examples=3)
@given(number=deal_numbers, random=seeded_random)
def test_a_move_is_accepted_exactly_when_it_is_listed(rules, number, random):
    piles = (*COLUMNS, *CELLS[: rules.cells + 1], HOME)
    targets = (*piles, *NUMBERED_FOUNDATIONS) if rules in NAMED else piles
    positions = [after for _, _, after in random_play(rules, number, random)]
    for position in positions[::-25]:
        accepted = set()
        for source, target, size in product(piles, targets, range(7)):
            try:
                accepted.add(resolve(position, Move(source, target, size)))
            except IllegalMove:
                continue
        listed = legal_moves(position)
        assert len(listed) == len(set(listed))
        assert {move for move in listed if move.size < 7} <= accepted <= set(listed)
        assert all(resolve(position, move) == move for move in listed)


@settings(max_examples=8)
@given(number=deal_numbers, random=seeded_random)
def test_undo_restores_the_position_and_text_round_trips(rules, number, random):
    for before, turn, after in random_play(rules, number, random):
        assert undo_turn(after, turn) == before
        assert resolve(before, read_move(write_move(before, turn[0]))) == turn[0]
        assert unpack_position(rules, pack_position(after)) == after


@settings(max_examples=8)
@given(number=deal_numbers, random=seeded_random)
def test_the_snapshot_equals_the_replayed_log(rules, number, random):
    history = None
    for before, turn, after in random_play(rules, number, random, turns=20):
        history = (history or History(before, before)).after(turn, after)
    for _ in range(12 if history else 0):
        try:
            history = random.choice([history.undo, history.undo, history.redo, history.restart])()
        except IllegalMove:
            continue
        assert replay(history.start, history.played) == history.position
