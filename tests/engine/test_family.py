import re
from itertools import product
from random import Random

import pytest
from pysol_cards.cards import CardRenderer
from pysol_cards.deal_game import Game
from pysol_cards.random_base import RandomBase

from game.engine.cards import BY_CODE, CODES, rank_of
from game.engine.dealing import numbered_deal, numbered_shuffle
from game.engine.games import FREECELL, GAMES, PLATO, find_rules
from game.engine.likeness import comes_from, traces
from game.engine.moves import Move, apply, legal_moves
from game.engine.position import Position
from game.engine.refusals import IllegalMove
from game.notation.moves import read_move
from tests.support.positions import position, random_play
from tests.support.tools import ROOT

PYSOL_NAMES = {
    "freecell": "freecell",
    "relaxed": "relaxed_freecell",
    "bakers-game": "bakers_game",
    "forecell": "forecell",
    "eight-off": "eight_off",
    "seahaven": "seahaven_towers",
}


@pytest.mark.parametrize(("key", "name"), PYSOL_NAMES.items())
def test_layouts_equal_pysol_cards(key, name):
    for number in [1, 24, 11982, 32000, 1_000_000, 2**31 + 5, 2**32 + 5, *range(100, 130)]:
        text = Game(name, number, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(True))
        cells = re.search(r"Freecells:(.*)", text)
        columns = [
            line.lstrip(": ").split() for line in text.splitlines() if "Freecells" not in line
        ]
        ours = numbered_deal(GAMES[key], number)
        assert [[CODES[card] for card in column] for column in ours.columns] == columns
        theirs = [BY_CODE.get(code) for code in cells[1].split()] if cells else []
        assert list(ours.cells) == theirs + [None] * (len(ours.cells) - len(theirs))


def test_penguins_deal():
    for number in range(1, 50):
        deal, beak = numbered_deal(GAMES["penguin"], number), numbered_shuffle(number)[0]
        assert (deal.columns[0][0], deal.base, sum(deal.home)) == (beak, rank_of(beak), 3)
        assert [len(column) for column in deal.columns] == [7] * 7
        assert deal.fits_home(beak)


def test_seventy_plato_sizes_one_of_them_freecell():
    assert len(PLATO) == 70
    assert find_rules("8x4") is FREECELL
    assert all(key == f"{rules.columns}x{rules.cells}" for key, rules in PLATO.items())


@pytest.mark.parametrize(
    ("cells", "columns", "onto_card"), [*product(range(5), range(5), (True, False))]
)
def test_supermove_limits(cells, columns, onto_card):
    """`columns` counts the empty ones other than the destination."""
    run = tuple(BY_CODE[rank + "SH"[n % 2]] for n, rank in enumerate("QJT98765432A"))
    longest = 0
    for size in range(1, 13):
        parent = BY_CODE["KQJT98765432"[12 - size] + "DC"[size % 2]]
        others = [()] * columns + [(BY_CODE["AC"],)] * (6 - columns)
        start = Position(
            FREECELL,
            (run, (parent,) if onto_card else (), *others),
            (None,) * cells + (BY_CODE["AD"],) * (4 - cells),
        )
        longest = size if Move("1", "2", size) in legal_moves(start) else longest
        if longest < size:
            with pytest.raises(IllegalMove, match=f"That is {size} cards"):
                apply(start, Move("1", "2", size))
    assert longest == min(12, (cells + 1) * 2**columns)


@pytest.mark.parametrize(
    ("key", "columns", "cells", "move", "reason"),
    [
        ("bakers-game", "9S/TH/*", "", "12", "it takes the 9 of hearts"),
        ("bakers-game", "TH 9S/*", "", "13v2", "only when they go down in one suit"),
        ("seahaven", "QS/*", "", "13", "Only a king can start an empty column in Seahaven Towers."),
        (
            "freecell",
            "9S 8H 7S 6H 5S//*/*/*/*/*/",
            "KC KD KH",
            "12v5",
            "That is 5 cards; 1 empty cell and 1 empty column let you move 4. "
            "The column you are moving to doesn't count.",
        ),
    ],
)
def test_refusals_in_each_games_terms(key, columns, cells, move, reason):
    with pytest.raises(IllegalMove) as refusal:
        apply(position(columns, cells, GAMES[key]), read_move(move))
    assert reason in str(refusal.value)


def test_penguin_wraps_and_names_its_last_rank():
    columns = [(BY_CODE[code],) for code in ("KS", "AS", "6H", "7H")] + [()] * 3
    start = Position(GAMES["penguin"], tuple(columns), (None,) * 7, base=6)
    assert apply(apply(start, Move("1", "2")), Move("3", "5")).columns[1] == (
        BY_CODE["AS"],
        BY_CODE["KS"],
    )
    with pytest.raises(IllegalMove, match="Only a 6 can start"):
        apply(start, Move("1", "5"))
    with pytest.raises(IllegalMove, match="nothing can"):
        apply(start, Move("3", "4"))


def test_no_code_tests_a_games_name():
    keys = "|".join(map(re.escape, GAMES))
    for folder, pattern in [("game", "*.py"), ("templates", "*.html"), ("static", "*.js")]:
        for path in (ROOT / folder).rglob(pattern):
            assert not re.search(rf"""(==|!=| in) *[(\[{{]?["']({keys})["']""", path.read_text()), (
                path
            )


def disguised(start, random):
    suits = random.sample(range(4), 4)
    columns = [tuple(card & ~3 | suits[card & 3] for card in column) for column in start.columns]
    return Position(FREECELL, tuple(random.sample(columns, len(columns))), (None,) * 4)


def test_a_deal_is_recognised_in_play_and_in_disguise_but_no_other_is():
    random = Random(3)
    deals = [numbered_deal(FREECELL, number) for number in range(1, 61)]
    for number, deal in enumerate(deals, 1):
        later = list(random_play(FREECELL, number, random, 20))[-1][2]
        for seen in (deal, later, disguised(later, random)):
            assert traces(seen) & traces(deal)
            assert [other for other in deals if comes_from(seen, other)] == [deal]


def test_few_cards_in_place_count_only_without_disguise():
    deal = numbered_deal(FREECELL, 1)
    kept = (deal.columns[0][:3], deal.columns[1][:3])
    assert comes_from(Position(FREECELL, (*kept, *[()] * 6), (None,) * 4), deal)
    assert not comes_from(Position(FREECELL, (*[()] * 6, *kept), (None,) * 4), deal)
