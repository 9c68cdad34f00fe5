from functools import cache
from random import Random

import pytest

from game.engine.cards import CODES, SUIT_NAMES, rank_of, suit_of
from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.engine.moves import moved_card, shift
from game.engine.piles import is_home
from game.engine.turns import as_turns, cards_moved
from game.engine.verifying import verify
from game.notation.errors import Unreadable
from game.notation.moves import read_moves
from game.notation.solution_reader.solutions import read_solution
from tests.support.positions import WIN_1
from tests.support.reports import report

DEAL_1 = numbered_deal(THREECELL, 1)
RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"


def glyph(card):
    rank = rank_of(card)
    return chr(0x1F0D1 - 16 * suit_of(card) + rank + (rank > 10))


def symbol(card):
    return CODES[card][0].replace("T", "10") + "♣♦♥♠"[suit_of(card)]


def prose(card):
    return f"the {RANKS.split()[rank_of(card)]} of {SUIT_NAMES[suit_of(card)].title()}"


# A card's spelling, a move's, and the words for home, a cell and an empty column.
STYLES = {
    "codes": (CODES.__getitem__, "{} to {}\n", "home", "temp", "empty pile"),
    "bare": (lambda card: CODES[card].lower(), "{} {}\n", "out", "cell", "space"),
    "symbols": (symbol, "{} → {}, ", "F", "free cell", "empty"),
    "glyphs": (glyph, "{}->{} ", "foundation", "FC", "new column"),
    "prose": (prose, "Move {} onto {}. ", "the foundation", "a free cell", "an empty column"),
}


@cache
def line():
    return verify(DEAL_1, read_moves(WIN_1)).moves


def written(style, keep=lambda index: True):
    name, pattern, home, cell, space = STYLES[style]
    now, parts = DEAL_1, []
    for move in line():
        if is_home(move.target):
            place = home
        elif move.target in now.cell_piles:
            place = cell
        else:
            place = name(now.cards(move.target)[-1]) if now.cards(move.target) else space
        parts.append(pattern.format(name(moved_card(now, move)), place))
        now = shift(now, move)
    return [part for index, part in enumerate(parts) if keep(index)]


def reported(text):
    moves = read_solution(text).moves
    return " ".join(report(verify(DEAL_1, moves), moves))


@pytest.mark.parametrize("style", STYLES)
def test_each_style_moves_the_same_cards(style):
    solution = read_solution("Game #1, as I won it\n" + "".join(written(style)))
    result = verify(DEAL_1, solution.moves)
    assert (result.position.is_won, solution.deal_number) == (True, "1")
    assert cards_moved(DEAL_1, result.moves) == cards_moved(DEAL_1, line())


def test_any_of_the_automatic_moves_may_be_left_out():
    by_hand = [step == 0 for turn in as_turns(DEAL_1, line()) for step in range(len(turn))]
    random = Random(1)
    parts = written("codes", lambda index: by_hand[index] or random.random() < 0.5)
    numbered = "".join(f"{number}. {part}" for number, part in enumerate(parts, 1))
    assert reported(numbered) == "This solution wins, with a score of 50."


@pytest.mark.parametrize("style", STYLES)
def test_a_strange_word_is_named_wherever_it_stands(style):
    words = "".join(written(style)[:8]).split(" ")
    for index in range(len(words) - 1):
        with pytest.raises(Unreadable, match="“zork”"):
            read_solution(" ".join([*words[:index], "zork", *words[index:]]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3X to cell\n2C home", "“3X” on line 1 isn't a card or a place"),
        ("3D to cell\nMove the Two of Clobs home", "“Clobs” on line 2"),
        ("3D to cell\n2C\nAC home", "“2C” on line 2 isn't a move"),
        ("6a 76\n7b 32\n3D to cell", "“3D to cell” on line 3 names a card"),
        ("3D to cell\n2C to stack 3", "“stack” on line 2"),  # some count stacks from 0
    ],
)
def test_what_is_not_understood(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read_solution(text)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("A♣ home", "Move 1 (A♣ home) is illegal. The ace of clubs is covered by the 2 of clubs."),
        ("3D to 4C", "The 4 of clubs is covered by the 3 of spades."),
        ("3D to 9C", "The 3 of diamonds can't go on the 9 of clubs"),
        ("3D to cell, 2C to 3D", "The 3 of diamonds is in a cell"),
        ("3D to an empty column", "No column is empty."),
        ("3D cell, 6S cell, 9C cell, 2H cell", "Move 4 (2H cell) is illegal. No cell is empty."),
        ("3D from column 5 to cell b", "The 3 of diamonds is in column 6, not column 5."),
        ("3D cell, 2C cell, AC home, AC cell", "The ace of clubs is already home."),
        ("3D cell, 2C cell, AC home, 2C on AC", "Every move is legal."),
        ("3D from column 6 to cell b, 2C to cell b", "Cell b already holds the 3 of diamonds."),
    ],
)
def test_reports(text, says):
    assert says in reported(text)


def test_moves_that_look_like_cards_stay_moves():
    assert read_solution("6D 7C\nAH 3H").moves == read_moves("6d 7c ah 3h")
