"""A FreeCell player's way round the site."""

from playwright.sync_api import Locator, expect

from tests.support.browser import PHONE, button, expect_status, follow, play_at_once
from tests.support.positions import DEAL_1, WIN_1


def test_switching_at_the_table_and_going_through_the_numbers(new_page):
    page = new_page(DEAL_1, **PHONE)
    title = page.locator("[data-part=title]")
    play_at_once(page, WIN_1)
    expect_status(page, "won")
    follow(button(page, "Play #2"), Locator.tap)
    expect(title).to_contain_text("ThreeCell #2")
    expect(page.locator(":is(.masthead, .tools) :is(a:not(.skip), button):visible")).to_have_count(
        9
    )
    button(page, "More").tap()
    expect(page.locator("#game-menu .button:visible")).to_have_text(
        ["Rules", "Give up", "Deal", "Copy"]
    )
    button(page, "FreeCell").tap()
    page.wait_for_url("/deals/freecell/")
    button(page, "More").tap()
    button(page, "Hard").tap()
    expect(title).to_contain_text("Hard")
    page.goto("/")
    expect(title).to_contain_text("FreeCell")
    page.goto("/stats/")
    expect(page.locator("[data-wins='1']")).to_contain_text("In a row")
    expect(page.locator("#numbers li")).to_have_text(["#1"])
    page.goto("/more-games/")
    expect(page.locator(".relative h2:visible")).to_have_text(["ThreeCell", "FreeCell My game"])
