"""Two browsers in a race."""

import pytest
from playwright.sync_api import expect

from game.models import Seat
from game.models.match import HOST_SEAT
from tests.support.axe import violations
from tests.support.browser import (
    PHONE,
    button,
    centre,
    expect_status,
    follow,
    piles_on,
    play_at_once,
)
from tests.support.players import winning_line

pytestmark = pytest.mark.browser

HIDE = "hidden => Object.defineProperty(document, 'hidden', { value: hidden, configurable: true })"


def test_two_friends_race(new_page):
    host = new_page("/matches/")
    follow(button(host, "Make a race"))
    friend = new_page(host.input_value("#share-link"), **PHONE)
    button(friend, "Join the race").click()
    expect(host.locator(".runners li")).to_have_count(2)
    assert violations(host) == []

    button(host, "Start the race").click()
    for page in (host, friend):
        page.locator("#table[data-ready]").wait_for()
    assert piles_on(host) == piles_on(friend)
    line = " ".join(winning_line(piles_on(host)))

    # News of the rival arrives in the middle of a drag, and leaves it alone.
    held = friend.locator("[data-pile='1'] [data-card]").last
    friend.mouse.move(*centre(held))
    friend.mouse.down()
    friend.mouse.move(200, 600, steps=3)
    carried_to = centre(held)
    play_at_once(host, line)
    expect(host.locator(".standing")).to_contain_text("The race is yours", timeout=30_000)
    expect(friend.locator(".rivals li")).to_contain_text("Won")
    expect(friend.get_by_text("has won the race")).to_be_visible()
    assert centre(held) == carried_to
    friend.keyboard.press("Escape")
    friend.mouse.up()
    assert violations(friend) == []

    host.get_by_role("link", name="See the results").click()
    expect(host.locator("[data-player]").last).to_contain_text("Playing")
    friend.reload()
    play_at_once(friend, line)
    expect_status(friend, "won")
    expect(host.get_by_role("link", name="Watch")).to_have_count(2)

    # One asks for a rematch. The other has the results open, and their table's ending too.
    ending = host.context.new_page()
    ending.goto(Seat.objects.get(number=HOST_SEAT).game.get_absolute_url())
    follow(friend.get_by_role("link", name="See the results"))
    follow(button(friend, "Rematch"))
    expect(host.get_by_text("wants a rematch")).to_be_visible()
    expect(button(ending, "Join the rematch")).to_be_visible()
    expect(friend.locator(".awaited")).to_contain_text("Still to come")
    follow(button(friend, "Start the race"))
    expect(friend.locator("h1")).to_have_text("Start alone?")
    friend.context.set_offline(True)
    expect(friend.locator("#adrift")).to_be_visible()
    friend.context.set_offline(False)
    expect(friend.locator("#adrift")).to_be_hidden()
    follow(button(ending, "Join the rematch"))
    ending.close()
    expect(friend.locator("h1")).to_have_text("The lobby is open")
    follow(button(friend, "Start the race"))
    expect(friend.locator("#countdown, #board")).to_be_visible()


def test_a_hidden_lobby_stops_polling_and_catches_up_when_seen(new_page):
    host = new_page("/matches/")
    follow(button(host, "Make a race"))
    friend = new_page(host.input_value("#share-link"))
    button(friend, "Join the race").click()
    friend.get_by_text("will start it").wait_for()
    friend.wait_for_load_state()
    friend.evaluate(HIDE, True)
    friend.evaluate("addEventListener('htmx:beforeSend', () => (window.hasPolled = true))")
    button(host, "Start the race").click()
    host.locator("#board").wait_for()
    assert not friend.evaluate("window.hasPolled")
    friend.evaluate(HIDE, False)
    friend.locator("#board").wait_for()


def test_a_lobby_that_nobody_touches_stops_saying_that_its_host_is_there(new_page):
    host = new_page("/matches/")
    host.clock.install()
    follow(button(host, "Make a race"))
    host.locator("#go").wait_for()
    host.evaluate(
        "addEventListener('htmx:beforeSend', ({ target }) => {"
        "  window.isHere ||= target.matches('[data-presence]') })"
    )
    host.clock.fast_forward("06:00")
    host.clock.fast_forward("00:20")
    assert not host.evaluate("window.isHere")
    host.keyboard.press("Shift")
    host.clock.fast_forward("00:20")
    host.wait_for_function("() => window.isHere")
