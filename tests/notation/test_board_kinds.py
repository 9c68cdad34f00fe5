"""Boards as other programs print them, boards with slips, and drafts."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise, zip_longest
from random import Random

import pytest

from game.engine.cards import BY_CODE, CODES
from game.engine.dealing import numbered_deal
from game.engine.games import FREECELL, GAMES, THREECELL
from game.engine.verifying import verify
from game.notation.board_reader.candidates import Draft, Layout
from game.notation.boards import write_board
from game.notation.errors import Unreadable
from game.notation.reading import MAX_BOARD, AmbiguousLayout, TooManyCells, read_board, read_draft
from game.notation.solution_reader.solutions import read_solution
from tests.notation.test_reading import (
    BARE,
    COLUMNS,
    DEAL,
    MIDDLE,
    MIDDLE_COLUMNS,
    PLAIN,
    along_a_win,
    middle_rows,
    read,
)
from tests.support.positions import position
from tests.support.reference import fc_solve
from tests.support.spellings import glyph, spelling

OURS = write_board(MIDDLE)


def rows_of(board, spell=CODES.__getitem__, start=""):
    blank = " " * len(spell(0))
    return "\n".join(
        start + " ".join(blank if card is None else spell(card) for card in row)
        for row in zip_longest(*board.columns)
    )


def lettered(**groups):
    return "\n".join(
        f"{letter}{number}: {pile}"
        for letter, piles in groups.items()
        for number, pile in enumerate(piles, 1)
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"10S 9J\n{BARE}", "“9J” on line 1 isn't a card."),
        (BARE.replace("\n\n", "\n3A\n"), "“3A” on line 7 isn't a card."),
        (f"{BARE}\n3A", "“3A” on line 9 isn't a card."),
        (BARE.replace("\n\n", "\nand then\n"), "“and” on line 7 isn't a card."),
        (BARE.replace("\n\n", "\nnine of hearst\n"), "“nine of hearst” on line 7 isn't a card."),
        (BARE.replace("KH", "7"), "“7” on line 2 isn't a card."),
        (BARE.replace("2D", "??"), "“??” on line 1 isn't a card."),
        (OURS.replace("H-2", "H-x"), "“H-x” on line 1 isn't a card."),
        (OURS.replace("H-2 C-0 D-A S-A", "2J AD"), "“2J” on line 1 isn't a card."),
        (
            OURS.replace("H-2", "H-9"),
            "The hearts foundation shows 9H, but the other cards point to 2H.",
        ),
        (
            PLAIN.replace("TS", "TD").replace("T", "10").replace("D", "♦").replace("S", "♠"),
            "10♦ appears twice (columns 5 and 6). 10♠ is missing.",
        ),
        (OURS.replace("JD - 6S", "JD JD 3C 6S"), "JD appears twice (cell a and cell b)"),
        (
            f"Cells: JD - 6S\n{BARE.replace('9S', 'Ah')}",
            "2H and 9S are missing. Or Ah in column 2 may be mistyped.",
        ),
        (f"4h 46 7a 4b\n{OURS}", "Line 1 holds moves."),
        (f"JD -- 6S 2H\n{BARE.replace('9S', '')}".replace("\n\n", "\n-\n"), "Line 1 was read as"),
    ],
    ids=range(15),
)
def test_a_slip_is_named_as_it_was_typed(text, message):
    with pytest.raises(Unreadable) as error:
        read(text)
    assert message in str(error.value)


@pytest.mark.parametrize("title", ["MS 24", "No. 24", "FreeCell: deal 24", "Cells: 3", "Moves: 12"])
def test_titles_that_are_nearly_cards(title):
    assert read(f"{title}\n{PLAIN}") == DEAL


def test_a_title_that_might_be_an_absent_card_is_said():
    notes = read_board(f"2\nCells: JD - 6S\n{BARE}", THREECELL).notes
    assert notes[-1] == "Line 1, “2”, was taken for a title."


def test_rows_that_begin_with_a_colon():
    deal = numbered_deal(THREECELL, 617)
    assert read(rows_of(deal, start=": ")) == deal
    assert read(f"Cells: JD - 6S\n{rows_of(MIDDLE, start=': ')}") == MIDDLE


def test_a_colon_for_each_column_is_asked_about_or_said_if_rows_fit_too():
    deal = numbered_deal(GAMES["penguin"], 1)
    assert read(write_board(deal), deal.rules) == deal
    foundations = write_board(deal).splitlines()[0]
    with pytest.raises(AmbiguousLayout) as question:
        read(f"{foundations}\n{rows_of(deal, start=': ')}", deal.rules)
    assert question.value.readings[Layout.ROWS] == deal
    cards = PLAIN.split()
    ends = pairwise([0, 8, 16, 24, 31, 38, 44, 49, 52])
    text = "\n".join(": " + " ".join(cards[a:b]) for a, b in ends)
    assert read_board(text, THREECELL).notes == ("The lines were read as columns.",)


def test_labels_against_the_shape_of_a_fresh_deal_are_asked_about():
    with pytest.raises(AmbiguousLayout) as question:
        read("\n".join(f"Row {number}: {cards}" for number, cards in enumerate(COLUMNS, 1)))
    assert question.value.readings[Layout.COLUMNS] == DEAL


@pytest.mark.parametrize(
    "text",
    [
        f"JD    6S    2H    AD AS\n{middle_rows('  ')}",
        f"2H    AD AS JD    6S\n{middle_rows('  ')}",
        f"Free cells    Foundations\nJD    6S    AS AD    2H\n\n{middle_rows('  ')}",
        f"[JD] [  ] [6S] | [2H] [  ] [AD] [AS]\n{middle_rows('[  ]', '[{}]')}",
        "JD - 6S   2H - AD AS\n" + "\n".join(f": {cards}" for cards in MIDDLE_COLUMNS),
        "JD - 6S\n\n" + BARE.replace("\n\n", "\n-\n"),
        f"Cells: JD - 6S\n{rows_of(MIDDLE, glyph)}",
        lettered(F=["2H", "", "AD", "AS"], O=["JD", "", "6S"], C=MIDDLE_COLUMNS),
        lettered(F=["JD", "", "6S"], C=MIDDLE_COLUMNS),
        lettered(C=["JD", "", "6S"], F=["2H", "AD", "AS"], T=MIDDLE_COLUMNS),
        "Cells: JD - 6S\n" + "\n".join(f"Pile {n}:\n{c}" for n, c in enumerate(MIDDLE_COLUMNS, 1)),
        OURS.replace("H-2 C-0 D-A S-A", "\nHearts: 2\nClubs: none\nDiamonds: Ace\nSpades: A"),
        OURS.replace("H-2 C-0 D-A S-A", "2♥ ♣ A♦ A♠"),
    ],
    ids=range(13),
)
def test_other_programs_spellings(text):
    assert read(text) == MIDDLE


def test_glyphs_are_the_cards_that_unicode_names():
    aces_and_courts = "\U0001f0a1 \U0001f0bb \U0001f0cd \U0001f0de \U0001f0ac"
    assert read_draft(f"Column 1: {aces_and_courts}", THREECELL).columns[0] == (
        *(BY_CODE[code] for code in ("AS", "JH", "QD", "KC")),
        "\U0001f0ac",  # a knight
    )


@pytest.mark.thorough
def test_screens_along_a_game_are_read_and_seldom_asked_about():
    random, outcomes = Random(3), Counter()
    for board in along_a_win(FREECELL, 24) * 3:
        text, _ = spelling(board, random, ways=["screen"])
        try:
            seen, outcome = read(text, FREECELL), "read"
        except AmbiguousLayout:
            seen, outcome = read(text, FREECELL, Layout.SCREEN), "asked"
        assert seen.shape == board.shape
        assert seen.columns == board.columns
        outcomes[outcome] += 1
    assert outcomes["asked"] < outcomes["read"] / 10


def test_a_first_line_that_could_be_either_is_asked_about():
    with pytest.raises(AmbiguousLayout, match="first line") as question:
        read("QS -- -- -- JS KH KD KC\nKS -- -- -- -- -- -- --", FREECELL)
    assert set(question.value.readings) == {Layout.ROWS, Layout.SCREEN}


@pytest.mark.parametrize(
    "moves",
    [
        "4h 46 7a 4b",
        "3a",
        "Moves: 4h 4c",
        "4h\n4c\n46\n7a\n7b",
        "1. 4h\n2. 46\n3. 7a\n4. 7b",
        "24, 106, 4h 46 7a 4b 46 42, 1234567",
        "AS out\n6D to 7C",
        "Move the Ace of Spades to the foundation",
        "6♦→7♣\n5♣→6♦\nJ♣→Q♦",
    ],
)
def test_moves_under_a_board_are_handed_on(moves):
    reading = read_board(f"{PLAIN}\n{moves}", THREECELL)
    assert (reading.position, reading.rest) == (DEAL, moves)


def test_a_second_board_is_mentioned():
    reading = read_board(OURS + write_board(DEAL), THREECELL)
    assert (reading.position, reading.rest) == (MIDDLE, "")
    assert reading.notes == ("A second board starts on line 11, and wasn't read.",)


@pytest.mark.parametrize("style", ["", "-t", "-p", "-p -t", "-sam", "-sam -p -t -snx"])
def test_fc_solves_whole_output_is_a_board_with_any_moves_that_it_has(style):
    deal = numbered_deal(FREECELL, 24)
    output = fc_solve(deal, "-l", "lg", *style.split())
    assert len(output) > MAX_BOARD
    reading = read_board(output, THREECELL)
    assert (reading.position, reading.cells_shown) == (DEAL, 4)
    if "-sam" in style:
        assert verify(deal, read_solution(reading.rest).moves).position.is_won
    else:
        assert (reading.rest, reading.notes) == ("", ())


@pytest.mark.parametrize(
    ("cells", "shown"),
    [("JD - 6S", 3), ("JD - 6S -", 4), ("JD 6S", None), ("JD,6S,,,,,", None)],
)
def test_the_cells_that_a_text_shows_are_counted(cells, shown):
    assert read_board(OURS.replace("JD - 6S", cells), THREECELL).cells_shown == shown


def test_too_many_cells_are_counted():
    with pytest.raises(TooManyCells) as error:
        read(write_board(position("* KS/* KH/* KD/*/*/*/*/*", "JD 9C 6S 7H", rules=FREECELL)))
    assert error.value.count == 4


def test_a_half_entered_board_comes_back_exactly():
    random = Random(5)
    for _ in range(200):
        cards = random.choices(range(52), k=random.choice([0, 1, 8, 30, 52, 56]))
        columns = [[] for _ in range(8)]
        for index, card in enumerate(cards):
            columns[random.choice([0, index % 8, min(7, index // 8)])].append(card)
        cells = tuple(random.choice([None, random.randrange(52)]) for _ in range(3))
        board = replace(DEAL, columns=tuple(map(tuple, columns)), cells=cells)
        text = write_board(board).split("\n", 1)[1]
        assert read_draft(text, THREECELL) == Draft(board.columns, cells, None)


def test_a_draft_keeps_slips_and_extra_cells_in_their_places():
    draft = read_draft(OURS.replace("JD - 6S", "JD 9x 6S 2C").replace("QC", "Qq"), THREECELL)
    assert draft.cells == (BY_CODE["JD"], "9x", BY_CODE["6S"], BY_CODE["2C"])
    assert draft.columns[0][:2] == (BY_CODE["KS"], "Qq")
    rows = read_draft(middle_rows("  ").replace("QD", "Q?"), THREECELL)
    assert rows.columns[6:] == ((), ("Q?", *MIDDLE.columns[7][1:]))


def test_only_prose_has_no_draft():
    assert read_draft("", THREECELL) == Draft(((),) * 8, (None,) * 3, None)
    with pytest.raises(Unreadable, match="No cards"):
        read_draft("Please help", THREECELL)


def test_a_made_up_position_with_a_very_long_column_is_read_when_every_column_is_given():
    tower = position("AC AD AH AS *")
    assert read_board(write_board(tower), tower.rules).position == tower
