import pytest

from game.engine.cards import BY_CODE, CODES
from game.engine.dealing import numbered_deal
from game.engine.games import FREECELL, GAMES
from game.engine.moves import Move, apply, legal_moves, resolve
from game.engine.refusals import IllegalMove
from game.engine.turns import is_safe
from game.notation.moves import read_move, write_move
from game.notation.stored import pack_turn, unpack_turn
from tests.support.positions import position

ANTARES = GAMES["antares"]
FULL = "KC KD KH QC"


def table(columns, cells=""):
    return position(columns, cells, ANTARES)


def test_it_is_dealt_as_freecell():
    assert numbered_deal(ANTARES, 617).columns == numbered_deal(FREECELL, 617).columns


@pytest.mark.parametrize(
    ("columns", "cells", "move", "landed"),
    [
        ("TH/*///9S 2C 7D", FULL, "51", "TH 9S 2C 7D"),  # any group, with no cell to spare
        ("*////9S 2C 7D/TS", FULL, "56", "TS 9S 2C 7D"),
        ("9S 8H/*///TS", "KC KD KH", "15", "TS 9S 8H"),  # only the deepest card is judged
        ("*////4H KS 2C", FULL, "56v2", "KS 2C"),
        ("*////4H 9S 2C", FULL, "52v2", "9S 2C"),
    ],
)
def test_the_source_says_what_lifts_and_the_target_judges_the_deepest(columns, cells, move, landed):
    after = apply(table(columns, cells), read_move(move))
    assert " ".join(CODES[card] for card in after.cards(move[1])) == landed


@pytest.mark.parametrize(
    ("columns", "cells", "move", "reason"),
    [
        ("9S/*///TH", "", "15", "it takes the 9 of hearts"),
        ("TS/*///9S", "", "51", "it takes a red 9"),
        ("9S 8S/*///TS", "", "15v2", "only when they go down in alternating colours"),
        ("9S 8H/*///TS", FULL, "15", "That is 2 cards; with no empty cell you can move 1."),
        ("QS/*", "", "16", "Only a king can start column 6 in Antares."),
    ],
)
def test_refusals(columns, cells, move, reason):
    with pytest.raises(IllegalMove) as refusal:
        apply(table(columns, cells), read_move(move))
    assert reason in str(refusal.value)


def test_a_group_never_lands_on_a_card_of_its_own():
    assert all(move.source != move.target for move in legal_moves(table("*////9S 2C TS")))


def test_a_count_is_written_where_two_cards_of_a_group_would_fit():
    start = table("TH/*///9C 2C 9S")
    assert [write_move(start, Move("5", "1", size)) for size in (1, 3)] == ["51", "51v3"]


def test_a_group_of_any_size_is_written_and_stored():
    start = table("////AC AD AH AS *")
    move = Move("5", "1", 40)
    assert resolve(start, read_move(write_move(start, move))) == move
    assert unpack_turn(pack_turn((move,))) == (move,)


def test_a_two_waits_for_an_ace_that_may_have_to_carry_cards_onto_it():
    columns, two = "2S/*///AH 9C/AD", BY_CODE["2S"]
    assert is_safe(position(columns, rules=FREECELL), two)
    assert not is_safe(table(columns), two)
    assert is_safe(table("2S/*///2H 9C/2D"), two)


def test_a_column_is_like_only_those_of_its_own_side():
    left, also_left, right = (table(f"*{'/' * gap}KS") for gap in (1, 2, 4))
    assert left.shape == also_left.shape != right.shape
