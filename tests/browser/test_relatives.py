"""Stalactites' choice of foundation, and Antares' groups."""

import pytest
from playwright.sync_api import expect

from game.engine.games import GAMES
from tests.support.browser import (
    PHONE,
    button,
    card,
    drag,
    expect_in,
    expect_status,
    expect_version,
    pile,
    tap_move,
)
from tests.support.positions import OTHER_WINS, position

pytestmark = pytest.mark.browser


def test_every_input_can_choose_a_foundation(new_page):
    page = new_page("/deals/stalactites/3/")
    page.keyboard.type("1h 2h 7a ")  # foundations 1 and 2 now want a 3, and 2 is the emptier
    for make_move, home in [
        (lambda: card(page, "3H").dblclick(), "h2"),
        (lambda: tap_move(page, "3H", "h1"), "h1"),
        (lambda: drag(page, card(page, "3H"), pile(page, "h1")), "h1"),
        (lambda: page.keyboard.type("7h1 "), "h1"),
    ]:
        make_move()
        expect_in(page, "3H", home)
        expect(pile(page, home)).to_contain_text("Next 4")
        page.keyboard.type("u")
        expect_in(page, "3H", "7")
    expect_version(page, 11)
    page.reload()
    page.context.set_offline(True)
    page.keyboard.type("uu")
    expect_in(page, "AH", "h1")  # which the page held under the top card


def test_stalactites_is_finished_offline_with_cards_in_flight(new_page):
    number, line = OTHER_WINS["stalactites"]
    page = new_page(f"/deals/stalactites/{number}/")
    page.context.set_offline(True)
    page.keyboard.type(f"{' '.join(line.split()[:-5])} ")
    page.emulate_media(reduced_motion="no-preference")
    button(page, "Restart").click()
    expect_in(page, "KC", "h1")
    page.keyboard.type("u")
    button(page, "Finish").click()
    expect(page.locator(".need")).to_have_text(["Full"] * 4)
    page.emulate_media(reduced_motion="reduce")
    page.context.set_offline(False)
    expect_status(page, "won")


def test_a_long_group_moves_on_a_phone(page, arrange):
    page.set_viewport_size(PHONE["viewport"])
    arrange(page, position("TH/5C/AC AD AH AS//9C 9S * 4D/TS", rules=GAMES["antares"]))
    assert pile(page, "5").locator("[data-card]").count() > 40
    drag(page, card(page, "9S"), pile(page, "6"))
    expect_version(page, 2)
    expect_in(page, "4D", "6")
    page.keyboard.type("u")
    tap_move(page, "9S", "1")  # though the 9 of clubs would fit too
    expect_in(page, "9S", "1")
    expect_in(page, "9C", "5")
    page.keyboard.type("u")
    tap_move(page, "9C", "6")  # a near miss
    expect_in(page, "9S", "6")
    page.keyboard.type("u")
    tap_move(page, "4D", "6")  # no near miss, so it mustn't carry off the whole group
    expect(page.get_by_role("alert")).to_contain_text("The 4 of diamonds can't go")
