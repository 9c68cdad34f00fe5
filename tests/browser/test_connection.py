"""The board runs ahead of a link that is slow, cut or flapping."""

from itertools import cycle
from random import Random
from urllib.parse import parse_qsl, urlencode

import pytest
from playwright.sync_api import expect

from game.engine.cards import CODES
from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.engine.moves import legal_moves, moved_card
from game.engine.obvious import by_preference
from game.engine.turns import take_turn
from game.models import Game
from game.notation.moves import read_moves
from tests.support.browser import (
    button,
    card,
    centre,
    drag,
    expect_in,
    expect_saved,
    expect_status,
    expect_version,
    expect_waiting,
    follow,
    pile,
    piles_on,
    play_at_once,
    sign_up,
    slow_down,
    tap_move,
)
from tests.support.players import position_on, winning_line
from tests.support.positions import STUCK_1, WIN_1

pytestmark = pytest.mark.browser


@pytest.fixture
def held_posts(page):
    """Posts wait in this list until the test lets them through."""
    held = []
    page.route("**/*", lambda r: held.append(r) if r.request.method == "POST" else r.continue_())
    return held


def next_held(page, held):
    while not held:
        page.wait_for_timeout(10)
    return held.pop(0)


def let_through(page, held):
    next_held(page, held).continue_()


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


def test_four_taps_with_the_network_cut(page):
    page.context.set_offline(True)
    for code, target in [("3D", "a"), ("9C", "b"), ("8S", "c"), ("9C", "2")]:
        tap_move(page, code, target)
    expect_waiting(page, 4)
    assert piles_on(page)["2"][-2:] == ["TD", "9C"]
    expect(page.locator("[data-part=figures]")).to_contain_text("Cards at once 2 Moves 4")
    expect(page.locator("#link")).to_contain_text("isn't saved yet")
    page.context.set_offline(False)
    expect_version(page, 4)
    expect(page.locator("#link")).to_be_empty()
    assert Game.objects.get().played == "6a 2b 2c b2 "


def test_an_illegal_play_is_refused_at_once_and_never_shown(page):
    page.context.set_offline(True)
    before = piles_on(page)
    drag(page, card(page, "6S"), pile(page, "2"))
    expect(page.get_by_role("alert")).to_contain_text("it takes a red 8")
    assert piles_on(page) == before
    expect_waiting(page, 0)


def test_being_stuck_undo_redo_and_restart_need_no_network(page):
    start = piles_on(page)
    page.context.set_offline(True)
    page.keyboard.type(f"{STUCK_1} ")
    expect(page.get_by_role("heading", name="No moves left")).to_be_visible()
    stuck = piles_on(page)
    page.keyboard.type("ur")
    page.locator(".panel").get_by_role("button", name="Restart").click()
    assert piles_on(page) == start
    expect(button(page, "Restart")).to_be_disabled()
    button(page, "Undo").click()
    assert piles_on(page) == stuck
    page.context.set_offline(False)
    expect_version(page, 7)
    assert piles_on(page) == stuck


def test_a_streak_game_won_offline_asks_first_and_counts_once_stored(page):
    sign_up(page, "Ada")
    follow(button(page, "Start a streak game"))
    page.locator("#table[data-ready]").wait_for()
    first, *rest = winning_line(piles_on(page))
    page.context.set_offline(True)
    page.keyboard.type(f"{first} u")
    expect(page.get_by_role("alert")).to_contain_text("won't start a no-undo streak")
    expect_waiting(page, 1)
    button(page, "Yes, undo").click()
    page.keyboard.type("rur")
    play_at_once(page, " ".join(rest))
    expect(page.get_by_role("heading", name="All home!")).to_be_visible()
    assert page.get_attribute("#board", "data-status") != "won"

    posts = []
    page.on("requestfinished", lambda request: request.method == "POST" and posts.append(request))
    page.context.set_offline(False)
    expect(page.locator(".panel")).to_contain_text("You won!")
    expect(page.locator(".tally")).to_contain_text("Streak 1 No undo 0")
    assert len(posts) <= 3


def play_by_mixed_gestures(page, between_moves):
    at, gestures = numbered_deal(THREECELL, 1), cycle(["tap", "drag", "double tap"])
    for move in read_moves(WIN_1):
        after, (move, *_) = take_turn(at, move)
        code = CODES[moved_card(at, move)]
        own = [each for each in legal_moves(at) if moved_card(at, each) == moved_card(at, move)]
        gesture = next(gestures)
        if gesture == "drag":
            drag(page, card(page, code), pile(page, move.target))
        elif gesture == "double tap" and by_preference(at, own)[0] == move:
            page.mouse.dblclick(*centre(card(page, code)))
        else:
            page.mouse.click(*centre(card(page, code)))
            page.mouse.click(*centre(pile(page, move.target)))
        at = after
        assert position_on(piles_on(page)) == at
        between_moves()


@pytest.mark.parametrize("link", ["slow", "cut", "flapping"])
def test_a_whole_game_of_taps_drags_and_double_taps(page, link):
    random = Random(11)

    def unreliable(route):
        fate = random.choice(["request lost", "reply lost", "busy", "through"])
        if fate == "reply lost":
            route.fetch()
        if fate == "through":
            return route.continue_()
        return route.fulfill(status=503, body="") if fate == "busy" else route.abort()

    def flap():
        if link == "flapping":
            page.evaluate("dispatchEvent(new Event('online'))")

    if link == "slow":
        slow_down(page, 700)
    elif link == "cut":
        page.context.set_offline(True)
    else:
        page.route("**/{deals,games}/**", unreliable)
    play_by_mixed_gestures(page, flap)
    page.unroute_all(behavior="wait")
    page.context.set_offline(False)
    expect_status(page, "won")
    assert Game.objects.values_list("version", "score").get() == (len(WIN_1.split()), 50)
    expect(page.get_by_role("alert")).to_have_count(0)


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


def test_a_hung_post_is_sent_again_once_the_server_answers(page):
    page.evaluate("addEventListener('htmx:timeout', () => (window.hasTimedOut = true))")
    page.route("**/deals/**", lambda route: None, times=1)
    page.route("**/healthz", lambda route: route.abort(), times=1)
    page.keyboard.type("3a ")
    expect_version(page, 1)
    assert not page.evaluate("window.hasTimedOut")


def test_a_move_that_waits_for_the_solver_does_not_blame_the_connection(page):
    held = []
    page.route("**/deals/**", lambda route: held.append(route))
    page.route("**/healthz", lambda route: route.abort(), times=1)  # which hastens the next try
    page.keyboard.type("3a ")
    expect(page.locator("#link")).to_have_text("Our server is busy. Your game isn't saved yet.")
    page.unroute("**/deals/**")
    expect_version(page, 1)


def test_a_move_turned_away_is_taken_off_the_board(page):
    page.route("**/deals/**", lambda route: route.fulfill(status=403, body="no"), times=1)
    page.keyboard.type("3a ")
    expect(page.get_by_role("alert")).to_contain_text("refused")
    expect_in(page, "2H", "3")


@pytest.mark.parametrize(("meanwhile", "warnings"), [("c7 ", 1), ("u", 0)])
def test_the_coach_warns_a_player_who_has_run_ahead(page, request, meanwhile, warnings):
    button(page, "Menu").click()
    page.get_by_role("link", name="Settings").click()
    page.get_by_label("Coach").check()
    expect_saved(page)
    button(page, "Done").click()
    page.keyboard.type("1a 8c a8 7a ")
    expect_version(page, 4)
    held = request.getfixturevalue("held_posts")
    page.keyboard.type("1b ")
    losing = next_held(page, held)
    page.keyboard.type(meanwhile)
    losing.continue_()
    next_held(page, held)
    expect(page.get_by_text("can't be won from here")).to_have_count(warnings)


def test_a_second_tab_catches_up(page):
    other = page.context.new_page()
    other.goto(page.url)
    other.keyboard.type("3a ")
    expect_version(other, 1)
    page.keyboard.type("1b ")
    expect(page.get_by_role("alert")).to_contain_text("another tab")
    expect_in(page, "2H", "a")
    expect_in(page, "6S", "1")


def test_where_the_server_disagrees_it_wins_and_says_what_was_left_out(page, held_posts):
    def spoil_third_play(route):
        fields = dict(parse_qsl(route.request.post_data))
        route.continue_(post_data=urlencode(fields | {"plays": "1b 12 undo"}))

    page.keyboard.type("3a ")
    first = next_held(page, held_posts)  # or a busy browser may send all four plays with it
    page.keyboard.type("1b 1c u")
    page.route("**/games/*/", spoil_third_play, times=1)
    first.continue_()
    expect(page.get_by_role("alert")).to_contain_text("can't go on the 9 of clubs")
    expect(page.get_by_role("alert")).to_contain_text("last 2 moves here were left out")
    expect_waiting(page, 0)
    assert Game.objects.get().played == "3a 1b "


def test_a_hint_needs_a_connection_and_costs_nothing_later(page):
    page.context.set_offline(True)
    page.keyboard.type("3a ")
    button(page, "Hint").click()
    expect(page.get_by_role("alert")).to_contain_text("A hint needs a connection")
    page.context.set_offline(False)
    expect_version(page, 1)
    assert Game.objects.get().hint == ""


def test_a_ranked_hint_lost_on_its_way_back_is_still_shown(page):
    def lose_reply(route):
        route.fetch()
        route.abort()

    sign_up(page, "Ada")
    follow(button(page, "Start a streak game"))
    button(page, "Hint").click()
    button(page, "Yes, show it").wait_for()
    page.route("**/games/*/", lose_reply, times=1)
    button(page, "Yes, show it").click()
    page.get_by_text("A hint needs a connection").wait_for()
    expect(page.locator("[data-part=title]")).to_contain_text("after a hint")
    expect(page.locator("[data-hint]")).to_be_visible()
    page.keyboard.type("1a ")
    expect_version(page, 2)
    assert Game.objects.get().played.startswith("1a")


def test_a_hint_that_hangs_holds_up_no_move_and_no_later_hint(page):
    page.route("**/deals/**", lambda route: None, times=1)
    button(page, "Hint").click()
    expect(page.locator("#link")).to_have_text("Thinking…")
    page.keyboard.type("3a ")
    button(page, "Hint").click()
    expect(page.locator("[data-hint]")).to_be_visible()
    expect_version(page, 1)


@pytest.mark.parametrize("status", [408, 429, 500, 502])
def test_a_passing_fault_loses_nothing(page, status):
    page.route("**/deals/**", lambda route: route.fulfill(status=status, body="no"), times=1)
    page.keyboard.type("3a 32 ")
    expect_version(page, 2)


def test_the_review_waits_as_long_as_the_solver_takes_and_tries_again(page):
    page.evaluate(
        """addEventListener("htmx:beforeSend", ({ detail }) => {
             if (detail.target.matches(".review")) window.patience = detail.xhr.timeout })"""
    )
    page.route("**/review/", lambda route: route.abort(), times=1)
    play_at_once(page, WIN_1)
    expect(page.locator(".review")).to_contain_text("Best known is", timeout=30_000)
    assert page.evaluate("window.patience") == 0
