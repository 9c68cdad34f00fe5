"""An owner and a guest make a league."""

from playwright.sync_api import expect

from tests.support.axe import violations
from tests.support.browser import (
    PHONE,
    button,
    expect_status,
    follow,
    piles_on,
    play_at_once,
    sign_up,
)
from tests.support.players import PASSWORD, winning_line


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def start(page, name):
    page.get_by_label("League name").fill(name)
    follow(button(page, "Start"))
    return page.input_value("#share-link")


def test_a_league_from_its_link_to_a_removal(new_page):
    owner = new_page("/about/")
    sign_up(owner, "Ada")
    follow(link(owner, "Start a league"))
    address = start(owner, "The office")

    guest = new_page(address, **PHONE | {"viewport": {"width": 320, "height": 640}})
    follow(link(guest, "Sign up and join"))
    guest.get_by_label("Name").fill("Bo")
    for label in ("Password", "Password again"):
        guest.get_by_label(label, exact=True).fill(PASSWORD)
    follow(button(guest, "Create my account"))
    expect(guest.locator("#played h2")).to_have_text("Played today: 0 of 2")

    follow(link(guest, "Play the daily"))
    guest.locator("#start button").click()
    guest.locator("#table[data-ready]").wait_for()
    play_at_once(guest, " ".join(winning_line(piles_on(guest))))
    expect_status(guest, "won")
    guest.goto(address)
    expect(guest.locator("[data-player]").first).to_have_attribute("data-player", "Bo")
    assert violations(guest) == []
    assert guest.evaluate("document.documentElement.scrollWidth") == 320

    owner.goto("/leagues/")
    start(owner, "Family")
    owner.goto("/today/")
    button(owner, "More choices").click()
    owner.get_by_role("dialog").get_by_role("button", name="The office").click()
    expect(owner.locator(".among [aria-current]")).to_have_text("The office")
    expect(owner.locator("[data-player]")).to_have_attribute("data-player", "Bo")

    owner.goto(address)
    follow(link(owner, "Manage"))
    follow(link(owner, "Manage Bo"))
    follow(button(owner, "Remove, and replace the link"))
    expect(owner.locator("#share-link")).not_to_have_value(address)
    guest.reload()
    expect(guest.locator("main")).to_contain_text("Ask whoever sent it for a new one")
