"""The table's menus and notices."""

import pytest
from playwright.sync_api import expect

from game.models import Game
from tests.support.browser import (
    PHONE,
    button,
    card,
    centre,
    expect_in,
    expect_status,
    expect_version,
    expect_waiting,
    follow,
    sign_up,
)
from tests.support.positions import STUCK_1, STUCK_294

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("menu", ["More", "Menu"])
def test_even_a_double_tap_outside_a_menu_only_closes_it(new_page, menu):
    page = new_page(**PHONE)
    page.keyboard.type("3a ")
    # More rises from the foot of a phone, and the Menu hangs from its head.
    spot = centre(card(page, "2H") if menu == "More" else button(page, "Restart"))
    button(page, menu).tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.mouse.dblclick(*spot)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.locator(".picked")).to_have_count(0)
    expect_in(page, "2H", "a")


def test_a_double_tap_on_more_presses_nothing_in_its_sheet(new_page):
    page = new_page(**PHONE)
    page.keyboard.type("3a ")
    expect_version(page, 1)
    page.mouse.dblclick(*centre(button(page, "More")))
    expect(page.get_by_role("dialog")).to_be_visible()
    assert "export" not in page.url


def test_a_double_tap_presses_no_tool_on_the_page_that_it_opens(new_page):
    page = new_page(**PHONE)
    spot = centre(button(page, "Hint"))
    # Each tap is stamped as the next of one gesture, however long a page takes to load.
    page.add_init_script("Date.now = () => 1e12 + performance.now()")
    page.add_init_script("Object.defineProperty(PointerEvent.prototype, 'timeStamp', { value: 0 })")
    page.goto("/deals/threecell/1/solution/?move=3")
    page.touchscreen.tap(*spot)  # on Play from here
    page.locator("#table[data-ready] #board").wait_for()
    page.evaluate("addEventListener('submit', () => (window.wasPressed = true))")
    page.touchscreen.tap(*spot)
    assert not page.evaluate("window.wasPressed")
    page.touchscreen.tap(*spot)
    page.locator("[data-hint]").wait_for()


def test_menus_and_giving_up_without_javascript(new_page):
    page = new_page(java_script_enabled=False, **PHONE)
    button(page, "Menu").click()
    expect(page.get_by_role("link", name="Rankings")).to_be_visible()
    button(page, "Close").click()
    button(page, "More").click()
    button(page, "Give up").click()
    assert not Game.objects.exists()
    button(page, "Yes, give up").click()
    expect_status(page, "resigned")


def test_sideways_a_sheet_shows_that_it_scrolls(new_page):
    page = new_page(viewport={"width": 844, "height": 390})
    button(page, "More").click()
    expect(page.locator(".has-more")).to_have_count(1)
    page.locator("#game-menu").evaluate("sheet => sheet.scrollTo(0, sheet.scrollHeight)")
    expect(page.locator(".has-more")).to_have_count(0)


def test_a_streak_games_export_link_appears_when_it_ends(page):
    sign_up(page, "Ada")
    follow(button(page, "Start a streak game"))
    button(page, "More").click()
    expect(page.locator("#export")).to_be_hidden()
    button(page, "Give up").click()
    button(page, "Yes, give up").click()
    expect_status(page, "resigned")
    button(page, "More").click()
    page.get_by_role("link", name="Copy the board and moves").click()
    expect(page.get_by_role("heading", name="as text")).to_be_visible()


@pytest.mark.parametrize("link", ["Rules", "Learn"])
def test_side_pages_lead_back_to_the_game_that_was_left(page, link):
    page.keyboard.type("3a ")
    expect_version(page, 1)
    address = page.url
    later = page.context.new_page()
    later.goto("/deals/threecell/2/")
    later.keyboard.type("1a ")
    expect_version(later, 1)
    button(page, "Menu" if link == "Learn" else "More").click()
    follow(page.get_by_role("link", name=link, exact=True).last)
    if link == "Learn":
        follow(page.get_by_role("link", name="How to play").first)
    page.locator(".page .primary").click()
    page.wait_for_url(address)


@pytest.mark.parametrize("size", [(390, 844), (320, 568), (844, 390)])
def test_being_stuck_hides_no_card_or_can_be_put_aside(new_page, size):
    def hidden_cards():
        return page.evaluate(
            """[...document.querySelectorAll("[data-card]")].filter(card => {
                 const { x, y, width, height } = card.getBoundingClientRect()
                 return document.elementFromPoint(x + width / 2, y + height / 2) !== card
               }).length"""
        )

    page = new_page("/deals/threecell/294/", viewport={"width": size[0], "height": size[1]})
    page.keyboard.type(f"{STUCK_294} ")
    expect_status(page, "stuck")
    assert size != (390, 844) or hidden_cards() == 0
    page.get_by_role("link", name="Put this aside").click()
    expect_waiting(page, 0)
    assert hidden_cards() == 0


def test_a_double_tap_on_go_back_there_goes_back_once(page):
    page.keyboard.type(f"{STUCK_1} ")
    button(page, "Hint").click()
    button(page, "Go back there").dblclick()
    expect_version(page, 4)
    expect(page.locator("[role=alert], .picked")).to_have_count(0)


def test_a_copy_button_copies(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    button(page, "More").click()
    button(page, "Copy").click()
    expect(button(page, "Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.url


def test_the_menu_is_in_reach_sideways_and_with_a_large_font(page):
    for width, height, font in [(844, 390, 16), (360, 640, 32), (320, 256, 16)]:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("size => (document.documentElement.style.fontSize = `${size}px`)", font)
        expect(button(page, "Menu")).to_be_in_viewport(ratio=1)
        button(page, "Menu").click()
        assert page.locator("#site-menu").evaluate("menu => menu.scrollWidth <= menu.clientWidth")
        page.get_by_role("link", name="Statistics").click(trial=True)
        page.keyboard.press("Escape")
