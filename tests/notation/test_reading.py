import json
from itertools import pairwise, zip_longest
from random import Random

import pytest
from hypothesis import given, settings

from game.engine.dealing import numbered_deal
from game.engine.games import GAMES, NAMED, THREECELL
from game.engine.turns import as_turns, positions_along
from game.notation.board_reader.candidates import Layout
from game.notation.boards import write_board
from game.notation.errors import Unreadable, Unsettled
from game.notation.reading import MAX_BOARD, AmbiguousLayout, Unlikely, read_board
from tests.support.players import searcher
from tests.support.positions import deal_numbers, position, random_play, seeded_random
from tests.support.reference import fc_solve
from tests.support.spellings import spelling

DEAL = numbered_deal(THREECELL, 24)
COLUMNS = [line[2:] for line in write_board(DEAL).splitlines()[2:]]
PLAIN = "\n".join(COLUMNS)
WITH_SYMBOLS = PLAIN.translate(str.maketrans("CDHS", "♣♦♥♠"))
ROWS = [
    [start + n for start in (0, 7, 14, 21, 28, 34, 40, 46)[: 4 if n == 6 else 8]] for n in range(7)
]


def read(text, rules=THREECELL, layout=None):
    return read_board(text, rules, layout).position


def along_a_win(rules, number):
    deal = numbered_deal(rules, number)
    return positions_along(deal, as_turns(deal, searcher().solve(deal, 50_000).moves))[:-1] or [
        deal
    ]


@pytest.mark.thorough
@pytest.mark.parametrize("rules", [*NAMED, GAMES["10x10"], GAMES["4x10"]], ids=lambda r: r.key)
@settings(max_examples=60)
@given(number=deal_numbers, random=seeded_random)
def test_any_spelling_is_read_rightly_or_asked_about(rules, number, random):
    line = along_a_win(rules, number)
    position = random.choice([line[0], random.choice(line), random.choice(line)])
    assert read(write_board(position), rules) == position
    text, way = spelling(position, random)
    try:
        seen = read(text, rules)
    except AmbiguousLayout as question:
        seen = question.readings[way]
        assert read(text, rules, Layout(way)) == seen
    except Unlikely as question:  # whether the first card to go home was left out
        assert sum(position.home) == sum(line[0].home) + 1
        seen = read(question.in_full, rules)
    except Unsettled:  # whether an indent is an empty column
        assert (rules.key, way, position.columns[0]) == ("antares", "rows", ())
        return
    assert seen == position


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace(" ", ""),
        PLAIN.replace(" ", "-"),
        *(f"{title}\n{PLAIN}" for title in ("#7", "7", "FreeCell Game 24", "Deal 24:", "By: me")),
        PLAIN.replace("2H", "2H # the exposed card"),
        "\n".join(f"{n}: {COLUMNS[n - 1]}" for n in range(8, 0, -1)),
        "\n".join(" ".join(f"[{PLAIN.split()[n]}]" for n in row) for row in ROWS),
        json.dumps({"tableau": [[PLAIN.split()[n] for n in row] for row in ROWS]}),
        str({"name": "FreeCell deal 24", "columns": [column.split() for column in COLUMNS]}),
        PLAIN.replace("QS", "\x1b[31mQS\x1b[0m").replace("9H", "_9H_"),
        "\n".join(" ".join(PLAIN.split()[n] for n in row) for row in ROWS).replace("QS", "**QS**"),
        "\n\n".join(COLUMNS),
        str([column.split() for column in COLUMNS]),
        "\n".join(" ".join(f"{c[0]} {c[1]}" for c in column.split()) for column in COLUMNS),
        "\n".join(f"Column {n}: {COLUMNS[n - 1]}" for n in (8, 1, 2, 3, 4, 5, 6, 7)),
        f"Cells:\nFoundations:\nColumns:\n{PLAIN}\n\nMoves:\n7c 8d 4h",
        PLAIN.replace(" ", "\u00a0").replace("4C", "\uff14\uff23"),
        PLAIN.encode("utf-16-be"),
        f"Partie n° 24\n{PLAIN}".encode("cp1252"),
        f"Glück\nCells: \u2013 · \u2013\n{PLAIN}".replace(" ", "\u00a0", 1).encode("cp1252"),
        PLAIN.replace(" ", "\u00a0").encode("cp1252"),
        *(WITH_SYMBOLS.encode(name) for name in ("utf-16", "utf-16-le", "utf-32", "utf-32-be")),
        b"# d\xe9j\xe0 vu\n" + WITH_SYMBOLS.encode(),
    ],
)
def test_other_spellings(text):
    assert read(text) == DEAL


def test_foundations_that_are_left_out_are_worked_out_and_said():
    reading = read_board("Cells: 6D\n" + PLAIN.replace(" 6D AS", ""), THREECELL, Layout.COLUMNS)
    assert reading.position.home == (0, 0, 0, 1)
    assert "up to AS" in reading.notes[-1]


def test_cells_under_a_heading_or_spaced_as_fc_solve_prints_them():
    rest = PLAIN.replace(" JD", "")
    assert (
        read(f"Free cells:\nJD\n\nTableau columns:\n{rest}".replace("Tableau c", "C")).cells[0]
        == 41
    )
    assert read(f"Freecells:      JD    \n{rest}").cells == (None, 41, None)


def test_eight_lines_that_could_be_either_are_asked_about():
    cards = PLAIN.split()
    ends = [0, 8, 16, 24, 31, 38, 44, 49, 52]
    text = "\n".join(" ".join(cards[a:b]) for a, b in pairwise(ends))
    with pytest.raises(AmbiguousLayout) as question:
        read(text)
    assert [len(column) for column in question.value.readings["rows"].columns][:4] == [8, 8, 8, 7]
    assert read(f"{text}\n1 2 3 4 5 6 7 8") == question.value.readings["rows"]
    assert read(": " + text.replace("\n", "\n: ")) == question.value.readings["columns"]
    with pytest.raises(AmbiguousLayout):
        read(" ".join(cards))
    assert read(" ".join(cards), layout=Layout.COLUMNS) == DEAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (PLAIN.replace("6D", "4D"), "4D appears twice (columns 4 and 8). 6D is missing."),
        (PLAIN.replace("5H ", ""), "5H is missing."),
        (f"Cells: 2H QD 3D AS\n{PLAIN}", "four cards in cells, and ThreeCell has three"),
        (f"Cells: 2H\n{PLAIN}", "2H appears twice (column 1 and cell a)"),
        (f"Foundations: H-A\n{PLAIN}", "AH appears twice (column 7 and its foundation)"),
        (f"Foundations: S-0\n{PLAIN}".replace(" AS", ""), "AS is missing."),
        (PLAIN.replace("9H", "9X"), "“9X” on line 3 isn't a card."),
        (PLAIN.replace(" QS ", "\nQS "), "nine columns, and ThreeCell has eight"),
        (PLAIN.replace("6H 9H", "6H -- 9H"), "Line 3 has a gap"),
        (f"Spare: 2H\n{PLAIN}", "We don't know the label “SPARE”"),
        (f"Columns (top card first):\n{PLAIN}", "from its deepest card"),
        (
            "\n".join(" ".join(PLAIN.split()[n] for n in row if n != 10) for row in ROWS),
            "AC is missing",
        ),
        ("", "No cards were found"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on", "isn't text"),
        ("4C " * MAX_BOARD, "the limit is 20 kB"),
        ("[" * 9000, "No cards were found"),
    ],
    ids=range(16),
)
def test_a_broken_board_gets_the_exact_cause(text, cause):
    with pytest.raises(Unreadable) as error:
        read(text)
    assert cause in str(error.value)


def test_fc_solve_takes_our_boards_and_we_take_its_own():
    for number in range(1, 6):
        position = list(random_play(THREECELL, number, Random(number), 2))[-1][2]
        printed = fc_solve(position, "-s", "-i", "-p", "-t", "-mi", "1")
        board = printed[printed.index("Foundations:") :].split("\n\n")[0]
        assert read(board).shape == position.shape  # it prints the piles in an order of its own


MIDDLE = position("* 2D/* 3H/* 3C/* 2S/*/* AC//*", "JD - 6S")
MIDDLE_COLUMNS = [line[2:] for line in write_board(MIDDLE).splitlines()[2:]]
BARE = "\n".join(MIDDLE_COLUMNS)


def middle_rows(gap, card="{}"):
    rows = zip_longest(*(column.split() for column in MIDDLE_COLUMNS))
    return "\n".join(" ".join(card.format(code) if code else gap for code in row) for row in rows)


@pytest.mark.parametrize(
    "text",
    [
        f"Foundations:\n2H AD AS\nCells:\nJD - 6S\n\n{BARE}",
        f"#1\nGoal: 2H AD AS\nOpen cells: JD - 6S\n{BARE}",
        f"Foundations: H-2 C-0 D-A S-A Freecells: JD - 6S\n{BARE}",
        f" JD      6S       H-2 C-0 D-A S-A\n--- --- ---\n\n{middle_rows('  ')}",
        "Cell c: 6S\nCell a: JD\n" + BARE.replace("\n\n", "\n(empty column)\n"),
        "Cells: JD - 6S\n" + "\n".join(f"{n}: {c}" for n, c in enumerate(MIDDLE_COLUMNS) if c),
        json.dumps(
            {"cells": ["JD", None, "6S"], "columns": [c.split() or None for c in MIDDLE_COLUMNS]}
        ),
        json.dumps(
            {"cells": "JD - 6S"} | {n: c.split() for n, c in enumerate(MIDDLE_COLUMNS, 1) if c}
        ),
        *(f"Cells: JD - 6S\n{middle_rows(gap)}" for gap in ("*", "·", "~", "----")),
        f"Cells: JD - 6S\n{middle_rows('[  ]', '[{}]')}",
        f"Cells: JD - 6S\n{middle_rows('    ', '[{}]')}",
    ],
    ids=range(14),
)
def test_mid_game_spellings_keep_every_pile_in_its_place(text):
    assert read(text) == MIDDLE


@pytest.mark.parametrize("style", ["-sam", "-sam -p -t -snx"])
def test_fc_solves_output_is_read_as_its_first_position(style):
    assert read(fc_solve(DEAL, "-l", "lg", *style.split())[:3000]) == DEAL
