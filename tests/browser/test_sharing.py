"""Sharing a win, by the share sheet or the clipboard."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, expect_status, play_at_once
from tests.support.positions import WIN_1

pytestmark = pytest.mark.browser


def test_a_win_goes_to_the_share_sheet_or_else_the_clipboard(new_page):
    page = new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    play_at_once(page, WIN_1)
    expect_status(page, "won")
    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text } }")
    page.locator("[data-share]").click()
    assert page.evaluate("window.shared").startswith("I won ThreeCell #1\n50 moves")
    expect(page.locator("#share")).to_be_hidden()

    page.evaluate("() => { navigator.share = () => Promise.reject(new Error()) }")
    page.locator("[data-share]").click()
    expect(page.locator("[data-share]")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == page.evaluate("window.shared")
