"""The games whose foundations aren't suits, or whose columns aren't all alike, on the table."""

from dataclasses import replace

import pytest

from game.engine.cards import BY_CODE
from game.engine.dealing import numbered_deal
from game.engine.games import GAMES
from game.engine.moves import Move, resolve
from game.notation.moves import read_move
from game.views.parts.preview import layout
from game.wording.phrases import as_advice
from game.wording.purposes import purpose_of
from tests.support.positions import OTHER_WINS, position

STALACTITES, ANTARES = "/deals/stalactites/3/", "/deals/antares/1/"
TWO_WANT_A_3 = "1h1 2h1"  # foundation 1 then holds three cards, and foundation 2 one


def click(guest, pick):
    """As a browser with no JavaScript does."""
    return guest.submit(guest.page.attribute("#board", "action"), **guest.page.fields(), pick=pick)


def stalactites(columns, stacks):
    def piles(text):
        return tuple(tuple(BY_CODE[code] for code in pile.split()) for pile in text.split("/"))

    deal, homes = numbered_deal(GAMES["stalactites"], 1), piles(stacks)
    return replace(deal, columns=piles(columns), stacks=homes, home=tuple(map(len, homes)))


@pytest.mark.parametrize("key", OTHER_WINS)
def test_a_win_and_its_replay(guest, key):
    number, line = OTHER_WINS[key]
    start = guest.open(f"/deals/{key}/{number}/").piles
    page = guest.send(plays=line)
    assert page.status == "won"
    assert guest.get(f"{page.url}replay/?move=0").piles == start
    assert guest.get(f"{page.url}replay/?move=999").piles == page.piles


def test_a_foundation_shows_and_says_what_it_needs(guest):
    guest.open(STALACTITES)
    page = guest.play("1h")
    assert page.attribute("[data-pile=h1]", "data-holds") == "KC AH"
    assert page.text("[data-pile=h1] .need") == "Next 2 11 to go"
    label = page.attribute("[data-card=AH]", "aria-label")
    assert label == "Ace of hearts, foundation 1, needs a 2, 11 to go"
    assert "Cards at once" not in page.text()
    assert guest.open("/deals/stalactites-twos/3/").text("[data-pile=h1] .need b") == "2"


def test_without_javascript_a_click_chooses_the_foundation(guest):
    guest.open(STALACTITES)
    page = guest.play(f"{TWO_WANT_A_3} 7a")
    assert page.attribute("[data-card='3H']", "data-to") == "hb"
    guest.open(page.url)
    assert [pile.get("data-pile") for pile in click(guest, "3H").all(".open")] == ["b", "h1", "h2"]
    assert "can't go on foundation 4: it needs an 8 next" in click(guest, "7H").alert
    click(guest, "3H")
    assert click(guest, "2H").piles["h1"] == ["3H"]


def test_without_javascript_a_group_moves_from_the_right(guest):
    guest.open(ANTARES)
    assert len(click(guest, "5D").all(".picked")) == 6
    page = click(guest, "6S")
    assert page.piles["1"][-6:] == ["5D", "AD", "JS", "4H", "8H", "6C"]
    assert page.attribute("[data-pile='5'] .slot", "aria-label") == "Column 5, empty, needs a king"
    assert [len(page.all(f"[data-pile='{n}'] .starter")) for n in "45"] == [0, 1]
    assert len(page.all("[data-pile='6'] [data-to]")) == 6


@pytest.mark.parametrize(
    ("columns", "move", "advice"),
    [
        ("7H///////", "1h", "Send 7♥ home to foundation 2"),
        ("7H///////", "1h1", "Send 7♥ home to foundation 1"),
        ("TH///////", "1h", "Send 10♥ home"),
    ],
)
def test_advice_names_a_foundation_where_there_is_a_choice(columns, move, advice):
    at = stalactites(columns, "5C 6C/6D/9S/KS")
    assert as_advice(at, resolve(at, read_move(move))) == f"{advice}."


def test_advice_tells_a_group_from_a_run_and_names_an_empty_column():
    at = position("*////KS 2C 7D/9H 8H 7H", rules=GAMES["antares"])
    assert as_advice(at, Move("5", "7", 3)) == "Move K♠ and the two cards on it to empty column 7."
    assert as_advice(at, Move("6", "2", 3)) == "Move the run from 9♥ to 7♥ to empty column 2."


def test_emptying_a_column_is_no_aim_where_it_stays_empty():
    at = stalactites("7H/2C 8D 3S//////", "5C 6C/6D/9S/KS")
    line = [(Move("1", "h2", 1),), (Move("2", "a", 1),)]
    assert purpose_of(at, line) == "This frees 8♦ in two moves."


@pytest.mark.parametrize(
    ("key", "said", "unsaid"),
    [
        ("stalactites", ["one rank at a time", "cards you put in cells"], ["colour", "a run"]),
        ("stalactites-twos", ["two ranks at a time", "stays empty"], ["colour", "by themselves"]),
        ("antares", ["other colour", "same suit", "Only a king", "Thomas Warfield"], ["beak"]),
    ],
)
def test_the_rules_page(guest, key, said, unsaid):
    text = guest.get(f"/rules/{key}/").text()
    assert [words for words in said + unsaid if words in text] == said


@pytest.mark.parametrize(("path", "key"), [(STALACTITES, "4h2"), (ANTARES, "47v2")])
def test_the_keys_listed_suit_the_game(guest, path, key):
    assert {each.text for each in guest.open(path).all("#keys kbd")} & {"4h2", "47v2"} == {key}


def test_a_preview_shows_the_starting_foundations():
    placed = layout.lay_out(numbered_deal(GAMES["stalactites"], 3))
    assert [each.face for each in placed[:6]] == ["cell", "cell", "KC", "2D", "QC", "7H"]
