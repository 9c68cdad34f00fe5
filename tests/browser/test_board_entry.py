"""Entering a board on the drawn table."""

import pytest
from playwright.sync_api import expect

from game.engine.cards import CODES
from game.engine.dealing import numbered_deal
from game.engine.games import GAMES, THREECELL
from game.models import Paste
from game.notation.boards import write_board
from tests.support.axe import violations
from tests.support.visitor import Page

pytestmark = pytest.mark.browser

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
COLUMNS = [
    "QS 7D KH",
    "9C JD TS 9H 8S",
    "",
    "KC QH JS TD",
    "8D TC",
    "KS QD JC TH",
    "7S QC JH",
    "9D 8C",
]
CELLS = "KD 9S"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def key(page, code):
    return page.locator(f"#entry-deck [value='{code}']")


def piles_answered(page):
    page.wait_for_url("**/answer/")
    return Page.of(page.content()).piles


def test_a_mid_game_board_takes_a_tap_a_card_and_a_tap_a_column(new_page):
    page = new_page("/solve/", **PHONE)
    page.get_by_label("Which game?").select_option("freecell")
    page.locator("#entry").evaluate("(entry) => entry.scrollIntoView()")
    expect(page.locator("#entry")).to_be_in_viewport(ratio=0.99)
    taps = []
    for pile in [*COLUMNS, CELLS]:
        taps += [*(key(page, code) for code in pile.split()), page.locator("[data-do=next]")]
    assert len(taps[:-1]) == 25 + 8
    for count, target in enumerate(taps[:-1]):
        target.tap()
        if count == 12:
            page.reload()
    expect(key(page, "QS")).to_have_accessible_name("Queen of spades, used")
    expect(button(page, "Foundation: 8 of hearts")).to_be_visible()
    assert violations(page) == []
    button(page, "Find a win").tap()
    piles = piles_answered(page)
    assert [" ".join(piles[pile]) for pile in "12345678"] == COLUMNS
    assert (piles["a"], piles["b"], piles["d"]) == (["KD"], ["9S"], [])

    for visit in range(2):  # the second visit opens at the place that the first had reached
        page.get_by_role("link", name="step by step").tap()
        page.wait_for_url("**/steps/" if not visit else "**/steps/?move=1")
        page.get_by_role("link", name="Next").tap()
        page.wait_for_url(f"**/steps/?move={visit + 1}")
        page.go_back()
        expect(page.locator("[data-verdict=winnable]")).to_be_visible()
    page.go_back()
    expect(page.locator(".entry-column .filled")).to_have_count(23)


def test_a_new_deal_of_another_shape_is_typed_without_a_pause(new_page):
    deal = numbered_deal(GAMES["seahaven"], 1)
    page = new_page("/solve/?rules=seahaven")
    page.get_by_label("New deal").check()
    cards = [card for pile in (*deal.columns, deal.cells) for card in pile if card is not None]
    typed = " ".join(CODES[card].replace("T", "10").lower() for card in cards)
    page.keyboard.type(typed)
    expect(page.get_by_role("log")).to_contain_text("That's every card.")
    page.keyboard.press("Control+Enter")
    assert piles_answered(page) == {
        pile: [CODES[card] for card in deal.cards(pile)] for pile in deal.piles
    }


def test_pasted_faults_are_mended_on_the_table(new_page):
    board = write_board(numbered_deal(THREECELL, 1))
    page = new_page("/solve/")
    box = page.get_by_label("Board, or a deal number")
    box.fill(board.replace("6D", "6X").replace(" KD", "").replace("8C", "8H") + "\n3a 32")
    button(page, "Solve").click()
    expect(page.get_by_role("alert")).to_contain_text("6X")
    expect(page.locator(".faulty")).to_have_count(3)
    assert violations(page) == []
    page.locator(".faulty", has_text="6X").click()
    key(page, "6D").click()
    page.get_by_role("button", name="8 of hearts, Column 7").click()
    key(page, "8C").dblclick()
    expect(page.locator("#entry-prompt")).to_contain_text("Still to place: K♦")
    page.get_by_role("button", name="2 of spades, Column 1").click()
    button(page, "Remove").click()
    button(page, "Undo").click()
    button(page, "Insert above").click()
    page.keyboard.type("kd")
    assert "Column 1: JD KD 2S" in box.input_value()
    button(page, "Find a win").click()
    assert piles_answered(page)["a"] == ["2H"]  # the moves came through the mending
    assert Paste.objects.get().deal.position == numbered_deal(THREECELL, 1)
    page.go_back()
    expect(page.locator(".entry-column .filled")).to_have_count(52)


def test_foundations_of_any_suit_are_tapped_in_and_a_base_is_asked_for(new_page):
    page = new_page("/solve/?rules=stalactites", **PHONE)
    for pile in ["7C 6C 5C", "6D", *[""] * 7]:
        for target in [*(key(page, code) for code in pile.split()), page.locator("[data-do=next]")]:
            target.tap()
    for code in ["4H", "5H", "KS", "QS"]:
        key(page, code).tap()
    expect(page.locator("#entry-prompt")).to_contain_text("Is that every card in play?")
    assert violations(page) == []
    button(page, "Find a win").tap()
    expect(page.get_by_role("alert")).to_contain_text("Did foundation 1 (4H) start from a 7 or")
    button(page, "Foundation 1, add its base").press("Enter")
    page.keyboard.type("8d")
    button(page, "Find a win").tap()
    page.wait_for_url("**/answer/")
    assert Paste.objects.get().deal.position.home == (10, 12, 13, 13)


def test_a_new_deal_ends_with_its_starters_and_halves_are_captioned(new_page):
    deal = numbered_deal(GAMES["stalactites-twos"], 3)
    page = new_page("/solve/?rules=antares")
    expect(page.locator(".entry-halves p")).to_contain_text(["Alternate colours", "Same suit"])
    page.get_by_label("Which game?").select_option("stalactites-twos")
    expect(page.locator(".entry-halves")).to_have_count(0)
    page.get_by_label("New deal").check()
    page.keyboard.type("".join(CODES[c] for pile in deal.columns + deal.stacks for c in pile))
    expect(page.locator("#entry-prompt")).to_have_text("That's every card.")
    button(page, "Find a win").click()
    page.wait_for_url("**/answer/")
    assert Paste.objects.get().deal.position == deal


def test_a_fourth_cell_card_offers_freecell_and_joins_no_column(new_page):
    columns = [column.removesuffix(" KH").removesuffix(" 8C") for column in COLUMNS]
    page = new_page("/solve/", **PHONE)
    for column in columns:
        page.keyboard.type(column.replace("T", "10"))
        page.locator("[data-do=next]").tap()
    for code in ("KD", "9S", "KH", "8C"):
        key(page, code).tap()
    expect(page.locator("#entry-prompt")).to_contain_text("Is it FreeCell?")
    button(page, "It's FreeCell").tap()
    button(page, "Find a win").tap()
    piles = piles_answered(page)
    assert [" ".join(piles[pile]) for pile in "12345678"] == columns
    assert [piles[cell] for cell in "abcd"] == [["KD"], ["9S"], ["KH"], ["8C"]]


def test_an_earlier_visits_moves_stay_with_their_board(new_page):
    page = new_page("/solve/")
    board, moves = page.get_by_label("Board, or a deal number"), page.locator("#moves-text")
    board.fill("1")
    moves.fill("3a 32")
    page.reload()
    board.fill("2")
    expect(moves).to_have_value("3a 32")
    page.goto("/about/")
    page.goto("/solve/")
    expect(moves).to_have_value("3a 32")
    board.fill("3")
    expect(moves).to_have_value("")
    button(page, "Solve").click()
    assert piles_answered(page)["a"] == []
