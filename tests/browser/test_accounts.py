import pytest
from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import PHONE, expect_status, expect_version, piles_on, sign_up
from tests.support.players import winning_line

pytestmark = pytest.mark.browser


def win(page):
    page.locator("#board[data-can]").wait_for()
    page.wait_for_load_state()
    page.keyboard.type(" ".join(winning_line(piles_on(page))) + " ")
    expect_status(page, "won")


def test_from_guest_to_the_leaderboard(page):
    page.keyboard.type("3a ")
    expect_version(page, 1)
    other = page.context.new_page()
    sign_up(other, "Ada")
    page.keyboard.type("1b ")  # this tab's token predates signing up
    expect_version(page, 2)

    page.get_by_role("button", name="New game").click()
    page.wait_for_url("/deals/threecell/*/")  # practice leads to practice
    page.get_by_role("link", name="Streak").click()
    page.get_by_role("button", name="Start").click()
    win(page)
    page.get_by_role("button", name="New streak game").click()
    page.wait_for_url("/streak/")
    page.keyboard.type("1a u")
    expect(page.get_by_role("alert")).to_contain_text("This ends your clean streak of 1.")
    assert violations(page) == []
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator(".panel")).to_have_count(0)
    expect_version(page, 1)
    page.keyboard.press("u")
    page.get_by_role("button", name="Yes, undo").click()
    expect_version(page, 2)

    page.get_by_role("link", name="Leaderboards").click()
    expect(page.locator("[data-player=Ada]")).to_have_text("1Ada1")


def test_a_players_pages_on_a_phone(new_page):
    page = new_page(**PHONE, timezone_id="Pacific/Kiritimati")
    sign_up(page, "A_name_as_long_as_they_can_be_")
    page.get_by_role("button", name="Start").click()
    win(page)
    page.goto("/daily/")
    expect(page.locator("#countdown")).to_have_attribute("data-zone", "Pacific/Kiritimati")
    page.get_by_role("button", name="Start").click()
    win(page)
    found = []
    for path in ["/daily/", "/streak/", "/leaderboards/", "/accounts/", "/accounts/email/"]:
        page.goto(path)
        found += violations(page)
    page.goto("/players/A_name_as_long_as_they_can_be_/")
    assert found + violations(page) == []


def test_a_double_click_cannot_agree_to_a_cost(page):
    sign_up(page, "Ada")
    page.get_by_role("button", name="Start").click()
    page.wait_for_url("/streak/")
    page.evaluate(
        """new MutationObserver(() => {
             window.wasDisabled ??= document.querySelector("[name=confirmed]")?.disabled
           }).observe(board, { childList: true, subtree: true })"""
    )
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Yes, show it").click()
    expect(page.get_by_role("button", name="New game")).to_be_visible()
    assert page.evaluate("window.wasDisabled") is True
