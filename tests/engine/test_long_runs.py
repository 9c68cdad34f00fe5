from functools import reduce

import pytest

from game.engine.games import GAMES
from game.engine.long_runs import way_round
from game.engine.turns import take_turn
from game.notation.moves import read_move, spell
from tests.support.positions import position

FULL_CELLS = "KS KH KD"


def played(start, moves, automatic=True):
    return reduce(lambda at, move: take_turn(at, move, automatic=automatic)[0], moves, start)


@pytest.mark.parametrize(
    ("others", "cells", "way"),
    [
        ("*/*/*/*/*", "KS KH", "18v2 12v2 82v2"),
        ("*/*/*/*", FULL_CELLS, "18 17 87 18 12 82 78 72 82"),
        ("*/*/*", FULL_CELLS, "16 17 18 12 82 72 62"),  # the fewest, since each is counted
        ("*/*/*/*/*", FULL_CELLS, ""),
    ],
)
def test_a_long_run_travels_by_empty_columns(others, cells, way):
    start = position(f"AS AH AD AC 9S 8H 7S 6H/TD/{others}", cells)
    moves = way_round(start, read_move("12"), automatic=False)
    assert " ".join(map(spell, moves)) == way
    if way:
        assert len(played(start, moves, automatic=False).cards("2")) == 5


def test_cards_that_go_home_on_the_way_are_left_out():
    start = position("AH AD AC KC 4S 3H 2S/5D/*/*/*/*", FULL_CELLS)
    assert len(way_round(start, read_move("12"), automatic=False)) == 5
    moves = way_round(start, read_move("12"))
    assert " ".join(map(spell, moves)) == "17 18 12 82"
    assert len(played(start, moves).cards("2")) == 3


@pytest.mark.parametrize("move", ["1a", "13", "17", "1av2", "h1"])
def test_only_a_run_refused_for_its_length_has_a_way_round(move):
    assert way_round(position("AS AH AD AC 9S 8H/TD/* KC/*/*"), read_move(move)) == []


def test_there_is_none_where_only_a_king_starts_a_column():
    rules = GAMES["forecell"]
    start = position("AS AH AD AC 9S 8H/TD/*/*", f"{FULL_CELLS} KC", rules)
    assert way_round(start, read_move("12")) == []
