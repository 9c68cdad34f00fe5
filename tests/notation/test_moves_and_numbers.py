import pytest

from game.engine.moves import Move
from game.notation.errors import Unreadable
from game.notation.moves import read_move
from game.notation.numbers import read_deal_number


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("3a", Move("3", "a")),
        (" 4H ", Move("4", "h")),
        ("36v3", Move("3", "6", 3)),
        ("12vc", Move("1", "2", 12)),
        ("10", Move("1", "0")),
        ("102", Move("0", "2")),
        ("210v2", Move("2", "0", 2)),
    ],
)
def test_moves(text, move):
    assert read_move(text) == move


@pytest.mark.parametrize("text", ["", "3", "3z", "36v", "36v0", "3a 32", "٣a", "3a\0", "x" * 9999])
def test_malformed_moves(text):
    with pytest.raises(Unreadable) as error:
        read_move(text)
    assert len(str(error.value)) < 120


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("#617", 617),
        (" 617 ", 617),
        ("11,982", 11982),
        ("11\u00a0982", 11982),
        ("11.982", 11982),
        ("Game #00617", 617),
        ("8,589,934,591", 2**33 - 1),
    ],
)
def test_deal_numbers(text, number):
    assert read_deal_number(text) == number


@pytest.mark.parametrize("text", ["", "0", "-1", "1.5", "1,2", "8589934592", "six", "9" * 5000])
def test_other_text_gets_the_range(text):
    with pytest.raises(Unreadable, match="from 1 to 8,589,934,591"):
        read_deal_number(text)
