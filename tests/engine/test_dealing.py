import random

import pytest

from game.engine.cards import CODES, DECK
from game.engine.dealing import LAST_DEAL, numbered_deal, secret_deal
from game.engine.games import THREECELL
from tests.support.tools import freecell_solver, output_of

BOUNDARIES = [1, 2, 32000, 2**31 - 1, 2**31, 2**31 + 1, 2**32 - 1, 2**32, 2**32 + 1, LAST_DEAL]


def columns(number):
    return [[CODES[card] for card in cards] for cards in numbered_deal(THREECELL, number).columns]


def test_deal_one():
    assert " ".join(column[0] for column in columns(1)) == "JD 2D 9H JC 5D 7H 7C 5H"
    assert [len(column) for column in columns(1)] == [7, 7, 7, 7, 6, 6, 6, 6]


def test_deals_equal_the_reference():
    program = freecell_solver("make-microsoft-freecell-board")
    for number in BOUNDARIES + random.Random(1).sample(range(1, LAST_DEAL), 200):
        expected = [line.split() for line in output_of(program, "-t", str(number)).splitlines()]
        assert columns(number) == expected, number


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL + 1])
def test_numbers_out_of_range(number):
    with pytest.raises(ValueError, match="8,589,934,591"):
        numbered_deal(THREECELL, number)


def test_secret_deals_are_whole_and_differ():
    one, other = secret_deal(THREECELL), secret_deal(THREECELL)
    assert sorted(sum(one.columns, ())) == list(DECK)
    assert one != other
