from datetime import UTC, datetime

import pytest
import time_machine
from django.test import Client
from playwright.sync_api import expect

from game.models import Player
from tests.support.axe import violations
from tests.support.browser import (
    PHONE,
    arrive,
    button,
    expect_status,
    expect_version,
    follow,
    piles_on,
    play_at_once,
    sign_up,
)
from tests.support.players import PASSWORD, winning_line
from tests.support.seasons import won_daily

pytestmark = pytest.mark.browser
FORM = "application/x-www-form-urlencoded"


def win(page):
    arrive(page, "#board[data-can]")
    play_at_once(page, " ".join(winning_line(piles_on(page))))
    expect_status(page, "won")


def test_from_guest_to_the_leaderboard(new_page):
    page = new_page(service_workers="allow")
    page.keyboard.type("3a ")
    expect_version(page, 1)
    other = page.context.new_page()
    sign_up(other, "Ada")
    page.keyboard.type("1b ")  # this tab's token predates signing up
    expect_version(page, 2)

    page.get_by_role("button", name="New game").click()
    page.wait_for_url("/deals/threecell/*/")  # practice leads to practice
    follow(page.get_by_role("link", name="Streak"))
    follow(page.get_by_role("button", name="Start"))
    win(page)
    follow(page.get_by_role("button", name="Go for 2 in a row"))
    page.wait_for_url("/streak/")
    page.keyboard.type("1a u")
    expect(page.get_by_role("alert")).to_contain_text("This ends your no-undo streak of 1.")
    assert violations(page) == []
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    expect(page.locator(".panel")).to_have_count(0)
    expect_version(page, 1)
    page.keyboard.press("u")
    page.get_by_role("button", name="Yes, undo").click()
    expect_version(page, 2)

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Rankings").click()
    expect(page.locator("[data-player=Ada]")).to_have_text("1Ada1")


def test_a_players_pages_on_a_phone(new_page):
    page = new_page(**PHONE, timezone_id="Pacific/Kiritimati")
    sign_up(page, "A_name_as_long_as_they_can_be_")
    follow(page.get_by_role("button", name="Start"))
    win(page)
    page.goto("/daily/")
    expect(page.locator("#countdown")).to_have_attribute("data-zone", "Pacific/Kiritimati")
    follow(page.get_by_role("button", name="Start"))
    win(page)
    found = []
    for path in ["/daily/", "/streak/", "/leaderboards/", "/accounts/", "/accounts/email/"]:
        page.goto(path)
        found += violations(page)
    page.goto("/players/A_name_as_long_as_they_can_be_/")
    assert found + violations(page) == []


def test_a_daily_moves_a_player_up_the_season_among_friends(new_page):
    with time_machine.travel(datetime(2027, 3, 10, 12, tzinfo=UTC)):
        won_daily("Bo", "2027-02-01")
        won_daily("Bo", "2027-03-01", score=500)
        won_daily("Stranger", "2027-03-01", score=1)
        page = new_page(**PHONE)
        sign_up(page, "Ada")
        page.goto("/daily/")
        follow(button(page, "Start"))
        win(page)
        expect(page.locator(".season-news")).to_contain_text("You passed Bo!")

        page.goto("/players/Bo/")
        button(page, "Follow Bo").click()
        follow(button(page, "See your rankings"))
        follow(page.get_by_role("link", name="See the season"))
        expect(page.locator("[data-player] a")).to_have_text(["Ada", "Bo"])
        follow(page.get_by_role("link", name="February 2027"))
        expect(page.locator(".lead")).to_have_text("Bo won this season.")
        assert violations(page) == []


def test_a_double_click_cannot_agree_to_a_cost(page):
    sign_up(page, "Ada")
    follow(page.get_by_role("button", name="Start"))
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


SUBMIT_TWICE = """(form) => {
  let heard = 0;
  document.addEventListener("submit", () => heard++);
  form.requestSubmit();
  const isBusy = Boolean(form.querySelector("button.busy"));
  form.requestSubmit();
  return [heard, isBusy];
}"""


@pytest.mark.parametrize("path", ["/accounts/logout/", "/leaderboards/"])
def test_a_form_is_busy_and_deaf_until_its_page_is_shown_again(new_page, path):
    page = new_page()
    sign_up(page, "Ada")
    page.goto(path)
    page.route("**/*", lambda route: route.fulfill(status=204))  # so that the page stays
    form = page.locator("main form").first
    assert form.evaluate(SUBMIT_TWICE) == [1, True]
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    expect(page.locator(".busy")).to_have_count(0)
    assert form.evaluate(SUBMIT_TWICE) == [1, True]


@pytest.mark.parametrize("has_scripts", [True, False])
def test_two_taps_on_create_my_account(new_page, has_scripts):
    page = new_page("/accounts/signup/", java_script_enabled=has_scripts)
    page.get_by_label("Name").fill("Ada")
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    posts = []
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in page.context.cookies())

    def lose_the_first_reply(route):
        posts.append(route.request)
        if len(posts) > 1:
            return route.continue_()
        headers = {"Cookie": cookies}
        Client().generic(
            "POST", "/accounts/signup/", route.request.post_data, FORM, headers=headers
        )
        return route.fulfill(status=204)

    page.route("**/accounts/signup/", lose_the_first_reply)
    with page.expect_response("**/accounts/signup/"):
        button(page, "Create my account").click(no_wait_after=True)
    assert Player.objects.get().username == "Ada"
    if has_scripts:
        expect(page.locator("button.busy")).to_have_count(1)
        page.evaluate("performance.now = () => 1e9")  # they give up waiting
    page.get_by_label("Name").press("Enter")
    expect(page.get_by_text("Signed in as Ada.")).to_be_visible()
