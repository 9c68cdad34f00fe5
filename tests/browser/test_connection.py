import pytest
from playwright.sync_api import expect

from game.models import Game
from tests.support.browser import (
    card,
    centre,
    expect_in,
    expect_status,
    expect_version,
    pile,
    slow_down,
)
from tests.support.positions import WIN_1, position

pytestmark = pytest.mark.browser


@pytest.fixture
def held_posts(page):
    """Posts wait in this list until the test lets them through."""
    held = []
    page.route("**/*", lambda r: held.append(r) if r.request.method == "POST" else r.continue_())
    return held


def let_through(page, held):
    while not held:
        page.wait_for_timeout(10)
    held.pop(0).continue_()


def test_a_legal_move_glides_before_any_reply(page, held_posts):
    page.emulate_media(reduced_motion="no-preference")
    page.evaluate(
        """addEventListener("pointerup", () => {
             window.gliding = document.querySelector("[data-card='2H']").getAnimations().length
           })"""
    )
    card(page, "2H").click()
    pile(page, "a").click()
    assert page.evaluate("window.gliding") == 1
    expect(page.locator("#link")).to_contain_text("Saving")
    let_through(page, held_posts)
    expect_version(page, 1)
    expect(page.locator("#link")).to_be_empty()


def test_a_whole_game_typed_fast_on_a_slow_link(page):
    slow_down(page, 200)
    page.keyboard.type(WIN_1 + " ", delay=25)
    expect_status(page, "won")
    assert Game.objects.get().version == len(WIN_1.split())


def test_a_selection_and_a_drag_survive_the_swap(page, held_posts):
    page.keyboard.type("3a ")
    card(page, "8D").click()
    let_through(page, held_posts)
    expect_version(page, 1)
    expect(pile(page, "2")).to_have_class("open")
    pile(page, "2").click()

    page.mouse.move(*centre(card(page, "6S")))
    page.mouse.down()
    page.mouse.move(600, 300, steps=3)
    let_through(page, held_posts)
    expect_version(page, 2)
    page.mouse.move(*centre(pile(page, "b")), steps=3)
    page.mouse.up()
    let_through(page, held_posts)
    expect_version(page, 3)
    assert Game.objects.get().played == "3a 32 1b "


def test_a_refusal_clears_the_queue(page, held_posts):
    page.keyboard.type("12 3a ")
    let_through(page, held_posts)
    expect(page.get_by_role("alert")).to_contain_text("(1 more) was left out")
    expect(page.locator("#board")).to_have_attribute("aria-busy", "false")
    assert not held_posts


def test_a_dropped_connection_is_reported_and_made_good(page):
    page.context.set_offline(True)
    page.keyboard.type("3a 32 ")
    expect(page.locator("#link")).to_contain_text("isn't saved yet")
    page.context.set_offline(False)
    expect_version(page, 2)
    expect(page.locator("#link")).to_be_empty()


def test_a_lost_reply_neither_doubles_the_move_nor_drops_the_next(page):
    def lose_reply(route):
        route.fetch()
        route.abort()

    page.keyboard.type("3a ")
    expect_version(page, 1)
    page.route("**/games/**", lose_reply, times=1)
    page.keyboard.type("1b 1c ")
    expect_version(page, 3)
    assert Game.objects.get().played == "3a 1b 1c "


def test_a_move_turned_away_is_taken_off_the_board(page):
    page.route("**/deals/**", lambda route: route.fulfill(status=403, body="no"), times=1)
    page.keyboard.type("3a ")
    expect(page.locator("#link")).to_contain_text("refused")
    expect_in(page, "2H", "3")


def test_a_second_tab_catches_up(page):
    other = page.context.new_page()
    other.goto(page.url)
    other.keyboard.type("3a ")
    expect_version(other, 1)
    page.keyboard.type("1b ")
    expect(page.get_by_role("alert")).to_contain_text("another tab")
    expect_in(page, "2H", "a")
    expect_in(page, "6S", "1")


def test_a_move_tapped_behind_another_sets_off_at_once(page, held_posts):
    page.keyboard.type("3a ")
    card(page, "6S").click()
    pile(page, "b").click()
    assert centre(card(page, "6S")) == pytest.approx(centre(pile(page, "b")), abs=2)
    for version in (1, 2):
        let_through(page, held_posts)
        expect_version(page, version)
    expect(page.locator("[data-held]")).to_have_count(0)
    assert Game.objects.get().played == "3a 1b "


def test_a_move_tapped_behind_the_winning_one_leaves_no_card_in_the_air(page, arrange):
    arrange(page, position("KS QS JS/KH QH JH/KD QD JD/KC JC QC"))
    held = []
    page.route("**/games/*/", lambda route: held.append(route), times=1)
    page.keyboard.type("4a ")
    card(page, "KS").click()
    pile(page, "8").click()
    expect(page.locator("[data-held]")).to_have_count(3)
    let_through(page, held)
    expect_status(page, "won")
    expect(page.locator("[data-held]")).to_have_count(0)
