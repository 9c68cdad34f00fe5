"""With no network. The server is real, and really stops or hangs."""

import os
import re
from contextlib import contextmanager, suppress
from functools import partial

import pytest
from playwright.sync_api import Error, expect

from game.engine.cards import CODES
from game.engine.dealing import LAST_DEAL, numbered_deal
from game.engine.facts import facts_of, places_dealt
from game.engine.games import FREECELL, GAMES, THREECELL
from game.solver.grading import proved_deals
from tests.support.browser import (
    PHONE,
    arrive,
    button,
    expect_in,
    expect_version,
    expect_waiting,
    follow,
    piles_on,
    play_at_once,
    sign_up,
)
from tests.support.offline import IS_FORGOTTEN, IS_KEPT, WAITING
from tests.support.players import PASSWORD, winning_line
from tests.support.positions import DEAL_1, WIN_1
from tests.support.prepared import PreparedServer
from tests.support.relay import Relay
from tests.support.waiting import until

pytestmark = [pytest.mark.browser, pytest.mark.process]

LAY_OUT = """async ([numbers, places, piles]) => {
  const { layOut } = await import("/static/js/offline/stock.js");
  return numbers.map(number => layOut(number, places, piles));
}"""
COPY_WAITING_GAME = """copies => {
  const game = localStorage[Object.keys(localStorage).find(key => key.startsWith("waiting:"))];
  const { game: code } = JSON.parse(game).saved;
  for (let n = 0; n < copies; n++) {
    const other = String(n).padStart(14, "0");
    localStorage[`waiting:${other}:closed`] = game.replaceAll(code, other);
  }
}"""
KEPT_BOARDS = "Object.entries(localStorage).filter(([key]) => key.startsWith('kept:board'))"
# As when there was no room for the last board, and a minute has passed.
FALL_BEHIND = """boards => {
  for (const [key, board] of boards) localStorage[key] = board;
  for (const [key, left] of Object.entries(localStorage))
    if (key.startsWith("waiting:")) localStorage[key] = left.replace('"recent"', '"past"');
}"""
STOCK_IS_USED = "localStorage['kept:kit'].includes('dealtAt')"
FILL_STORAGE = """() => {
  for (let size = 2 ** 22; size; size >>= 1) {
    try { localStorage[size] = "x".repeat(size); } catch {}
  }
}"""
IS_REPLACED = """async old => {
  const { active, installing, waiting } = await navigator.serviceWorker.ready;
  const left = (await caches.keys()).filter(name => old.includes(name));
  return left.join() === "kit" && active.state === "activated" && !installing && !waiting;
}"""
IS_HELD_UP = """async () => {
  const registration = await navigator.serviceWorker.ready;
  if (registration.waiting) await new Promise(resume => setTimeout(resume, 3000));
  return Boolean(registration.waiting);
}"""
NEXT_RELEASE = """
from threecell_site.settings import *
STATICFILES_DIRS = [{folder!r}, *STATICFILES_DIRS]
"""


@pytest.fixture(scope="module")
def site(kernel, tmp_path_factory):
    with PreparedServer(tmp_path_factory.mktemp("offline")) as server:
        yield server


@pytest.fixture
def link(site):
    with Relay(site.port) as relay:
        yield relay


@contextmanager
def phone_for(browser, port):
    """A browser whose tabs fail the test on a script's error or a breach of the policy."""
    problems = []
    address = f"http://127.0.0.1:{port}"
    with browser.new_context(base_url=address, reduced_motion="reduce", **PHONE) as context:
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("console", lambda line: "Security Policy" in line.text and problems.append(line))
        yield context
    assert not problems


@pytest.fixture
def phone(browser, link):
    with phone_for(browser, link.port) as context:
        yield context


def open_tab(phone, path="/"):
    page = phone.new_page()
    page.goto(path)
    return page


def answer(page, script):
    """None while a kept page is giving way to the server's."""
    with suppress(Error):
        return page.evaluate(script)


def from_server(page, path="/"):
    """A busy machine is a slow link, for which the worker may give a kept page."""

    def has_come():
        with suppress(Error):
            page.goto(path)
            return page.evaluate("!('kept' in document.documentElement.dataset)")

    until(has_come)
    return page


def kept(page):
    arrive(page, "#table[data-ready]")
    until(lambda: answer(page, IS_KEPT))
    return page


def reopened(page):
    kept(page).close()
    return kept(open_tab(page.context))


def type_moves(page, moves):
    arrive(page, "#table[data-ready]")
    page.keyboard.type("".join(f"{move} " for move in moves))


def win_offline(page, line=None):
    arrive(page, "#table[data-ready]")
    play_at_once(page, " ".join(line or winning_line(piles_on(page))))
    expect(page.get_by_role("heading", name="All home!")).to_be_visible()
    until(lambda: page.evaluate(IS_FORGOTTEN))


def new_game(page):
    with page.expect_navigation(url="**/offline/games/**"):
        page.keyboard.press("F2")
    return kept(page)


def number_on(page):
    return int(page.locator("[data-part=title] b").inner_text().partition("#")[2])


def expect_deal(page, rules, number):
    deal = numbered_deal(rules, number)
    drawn = {pile: [CODES[card] for card in deal.cards(pile)] for pile in deal.piles}
    assert piles_on(page) == drawn


def wins(phone):
    with open_tab(phone, "/stats/") as page:
        return int(page.locator("[data-wins]").get_attribute("data-wins"))


def upgrade(server, folder):
    (folder / "static/js/shared").mkdir(parents=True)
    source = "const { csrfCookie } = document.documentElement.dataset;\nwindow.isUpgraded = true;\n"
    source += "export const csrfToken = () => document.cookie.match(`${csrfCookie}=([^;]+)`)[1];"
    (folder / "static/js/shared/csrf.js").write_text(source)
    (folder / "static/js/offline.js").write_text("window.isUpgraded = true;")
    (folder / "next_release.py").write_text(NEXT_RELEASE.format(folder=str(folder / "static")))
    path = os.pathsep.join([str(folder), os.environ.get("PYTHONPATH", "")])
    server.variables |= {"DJANGO_SETTINGS_MODULE": "next_release", "PYTHONPATH": path}


def is_replaced(page, old_caches):
    """A new worker may have to wait until the old one is stopped for being idle.

    Chromium never does that to one that a debugger is attached to, as Playwright's is.
    """
    if page.evaluate(IS_HELD_UP):
        debugger = page.context.new_cdp_session(page)
        debugger.send("ServiceWorker.enable")
        debugger.send("ServiceWorker.stopAllWorkers")
    return page.evaluate(IS_REPLACED, old_caches)


def test_a_guest_and_a_player_win_three_games_across_an_upgrade(browser, kernel, tmp_path):
    line, last_seen, old_caches = WIN_1.split(), {}, {}
    with (
        PreparedServer(tmp_path / "site") as server,
        phone_for(browser, server.port) as guest,
        phone_for(browser, server.port) as player,
    ):
        sign_up(player.new_page(), "Ada")
        for phone in (guest, player):
            page = open_tab(phone, DEAL_1)
            type_moves(page, line[:3])
            expect_version(page, 3)
            kept(page)
            old_caches[phone] = page.evaluate("caches.keys()")
        server.kill()

        for phone in (guest, player):
            type_moves(phone.pages[-1], line[3:5])
            left = piles_on(phone.pages[-1])
            page = reopened(phone.pages[-1])
            assert piles_on(page) == left
            page.keyboard.type("uuuuu")
            expect_deal(page, THREECELL, 1)
            win_offline(page, line)
            page.close()
            page = kept(open_tab(phone))
            assert any(number_on(page) in each for each in proved_deals()["threecell"].values())
            win_offline(page)
            win_offline(new_game(page))
            type_moves(new_game(page), ["1a"])
            last_seen[phone] = piles_on(page)
            assert page.evaluate(WAITING) == 4
            for tab in phone.pages:
                tab.close()

        upgrade(server, tmp_path)
        server.start()
        for phone in (guest, player):
            with open_tab(phone, "/about/") as other:
                until(lambda other=other: other.evaluate(WAITING) == 0)
                # Under Playwright, a page that is opened as workers change places may never load.
                until(partial(is_replaced, other, old_caches[phone]))
            page = from_server(phone.new_page())
            expect_version(page, 1)
            assert piles_on(page) == last_seen[phone]
            until(lambda page=page: "isUpgraded" in kept_scripts(page))
            kept(page)
            assert wins(phone) == 3
        assert "8 games" in server.run("check_games").stdout
        server.kill()
        page = kept(open_tab(guest))
        assert page.evaluate("window.isUpgraded")
        assert piles_on(page) == last_seen[guest]
        until(lambda: kept_scripts(page).count("csrfToken =") == 1)


def kept_scripts(page):
    return page.evaluate("""async () => {
      const files = (await (await caches.open("kit")).keys()).filter(f => f.url.includes("csrf"));
      return (await Promise.all(files.map(async f => (await caches.match(f))?.text()))).join();
    }""")


def test_fifty_games_arrive_once_though_tabs_close_and_race(phone, link):
    page = kept(open_tab(phone))
    link.cut()
    page.goto(DEAL_1)
    win_offline(kept(page), WIN_1.split())
    page.evaluate(COPY_WAITING_GAME, 49)
    page.close()
    link.mend()
    page = phone.new_page()
    with page.expect_request(lambda request: "/00000000000003/" in request.url):
        page.goto("/about/")
    page.close()
    tabs = [open_tab(phone, "/about/") for _ in range(2)]
    until(lambda: tabs[0].evaluate(WAITING) == 0)
    assert wins(phone) == 50


def test_a_link_that_hangs_is_no_worse_than_none(phone, link):
    page = kept(open_tab(phone, DEAL_1))
    link.go_silent()
    type_moves(page, ["6a"])
    page = reopened(page)
    expect_waiting(page, 1)
    type_moves(new_game(page), ["1a", "2b"])
    assert number_on(page) == 2  # the last was chosen by its number
    link.cut()
    link.mend()
    expect_version(page, 2)
    until(lambda: page.evaluate(WAITING) == 0)


def test_deals_by_number_settings_and_rules(phone, link):
    page = kept(open_tab(phone))
    link.cut()
    for typed, number in [("11,982", 11982), (str(LAST_DEAL), LAST_DEAL)]:
        page.keyboard.press("F3")
        page.keyboard.type(typed)
        with page.expect_navigation(url="**/offline/games/**"):
            page.keyboard.press("Enter")
        expect_deal(kept(page), THREECELL, number)
        assert number_on(page) == number
    expect(page.locator(".foundations .emblem")).to_have_count(4)
    type_moves(page, ["1a"])
    button(page, "Hint").click()
    expect(page.get_by_text("A hint needs a connection.")).to_be_visible()
    button(page, "Restart").click()
    expect_deal(page, THREECELL, LAST_DEAL)

    button(page, "Menu").click()
    page.get_by_role("link", name="Settings").click()
    expect(page.locator("#settings-panel img")).to_have_count(2)
    for picture in page.locator("#settings-panel img").all():
        picture.scroll_into_view_if_needed()
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    page.get_by_label("Four-colour deck").check()
    page.get_by_text("Traditional").click()
    page = reopened(page)
    expect(page.locator("html.four-colours")).to_be_attached()

    button(page, "More").click()
    follow(page.get_by_role("link", name="Rules"))
    expect(page.get_by_role("heading", name="ThreeCell", exact=True)).to_be_visible()
    follow(page.get_by_role("link", name="Back to your game"))
    assert number_on(kept(page)) == LAST_DEAL
    page.goto("/daily/")
    expect(page.get_by_text("This needs a connection.")).to_be_visible()
    follow(page.get_by_role("link", name="Back to the table"))

    button(page, "More").click()
    with page.expect_navigation(url="**/offline/games/**"):
        button(page, "Hard").click()
    assert number_on(kept(page)) in proved_deals()["threecell"]["hard"]
    assert number_on(new_game(page)) in proved_deals()["threecell"]["hard"]
    page.goto("/deals/?rules=threecell&number=0")
    expect(page.get_by_text("Deals run from 1 to 8,589,934,591.")).to_be_visible()


@pytest.mark.parametrize(
    "rules", [FREECELL, GAMES["penguin"], GAMES["stalactites"]], ids=lambda rules: rules.key
)
def test_the_server_agrees_with_a_deal_of_another_game(phone, link, rules):
    page = kept(open_tab(phone, f"/deals/{rules.key}/"))
    link.cut()
    expect_deal(new_game(page), rules, number_on(page))
    type_moves(page, ["1a"])
    offline = piles_on(page)
    link.mend()
    expect_version(page, 1)
    assert piles_on(page) == offline


def test_the_servers_board_wins_over_a_kept_one(phone, link, site):
    page = open_tab(phone, DEAL_1)
    type_moves(page, ["6a"])
    expect_version(page, 1)
    address = kept(page).url.removeprefix(f"http://127.0.0.1:{link.port}")
    token = page.locator("#board [name=csrfmiddlewaretoken]").input_value()
    page.close()
    elsewhere = {"version": 1, "move": "7b", "csrfmiddlewaretoken": token}
    assert phone.request.post(site.url + address, form=elsewhere).ok
    link.cut()
    page = kept(open_tab(phone))
    expect_version(page, 1)
    link.mend()
    expect_version(page, 2)
    assert piles_on(page)["b"]


def test_plays_that_another_page_saved_are_on_the_kept_table(phone, link):
    page = kept(open_tab(phone, DEAL_1))
    link.cut()
    type_moves(page, ["6a", "6b"])
    page.close()
    link.mend()
    with open_tab(phone, "/about/") as other:
        until(lambda: other.evaluate(WAITING) == 0)
    link.cut()
    page = kept(open_tab(phone))
    expect_version(page, 2)
    page.keyboard.type("uu")
    expect_deal(page, THREECELL, 1)


def test_a_ranked_game_resumes_and_nothing_of_it_outlasts_signing_out(phone, link):
    page = phone.new_page()
    sign_up(page, "Grace")
    page.goto("/streak/")
    follow(page.locator("main form[method=post] button").first)
    kept(page)
    link.cut()
    line = winning_line(piles_on(page))
    type_moves(page, line[:1])
    page = reopened(page)
    expect(page.locator("#board[data-ranked]")).to_be_visible()
    expect(page.locator("#link")).to_have_text("No connection. Your game isn't saved yet.")
    type_moves(new_game(page), ["1a"])
    for _ in range(4):  # which makes as many as are kept
        new_game(page)
    button(page, "Menu").click()
    follow(page.locator("dialog[open] a[href='/stats/']"))
    follow(page.locator("#ranked a"))
    win_offline(page, line[1:])
    win_offline(new_game(page))
    page.close()

    phone.route("**/games/**", lambda route: route.abort())  # she leaves before they are sent
    link.mend()
    page = open_tab(phone, "/accounts/logout/")
    follow(page.locator("main").get_by_role("button", name="Sign out"))
    phone.unroute("**/games/**")
    kept(from_server(page))
    until(lambda: page.evaluate("JSON.stringify(localStorage).split('isParked').length") == 4)
    link.cut()
    page = reopened(page)
    everything = page.evaluate("""async () => (await Promise.all(
      (await (await caches.open("kit")).matchAll()).map(each => each.text()))).join()""")
    assert "Grace" not in everything + page.content()
    link.mend()
    assert wins(phone) == 0

    page.goto("/accounts/login/")
    page.get_by_label("Name").fill("Grace")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    follow(page.locator("main").get_by_role("button", name="Sign in"))
    until(lambda: wins(phone) == 2)
    page = open_tab(phone, "/accounts/delete/")
    with page.expect_download() as download:  # through the worker
        page.get_by_role("link", name="Download your data").click()
    assert "Grace" in download.value.path().read_text()


def test_new_game_leaves_a_way_back_and_a_win_has_its_figures(phone, link):
    page = kept(open_tab(phone))
    first = number_on(page)
    link.cut()
    type_moves(page, ["1a"])
    expect(page.locator("#link")).to_have_text("Offline. Your game is kept on this device.")
    new_game(page).go_back()
    assert number_on(kept(page)) == first
    follow(new_game(new_game(page)).get_by_role("link", name="Go back to it"))
    assert number_on(kept(page)) == first
    page.keyboard.type("u")
    win_offline(page)
    expect(page.locator("#link")).to_have_text("Offline. Your game is kept on this device.")
    score = page.locator("[data-figure=score]").inner_text()
    expect(page.locator(".panel dd")).to_have_text([score, re.compile(r"\d:\d\d")])
    expect(new_game(page).get_by_text("Your last game is kept.")).to_have_count(0)


def test_on_a_slow_link_the_servers_page_takes_over_unless_play_has_begun(phone, link, site):
    page = kept(open_tab(phone))
    token = page.locator("#board [name=csrfmiddlewaretoken]").input_value()
    elsewhere = {"version": 0, "move": "6a", "csrfmiddlewaretoken": token}
    assert phone.request.post(site.url + DEAL_1, form=elsewhere).ok
    with link.held_up():
        assert "data-kept" in page.goto("/", wait_until="commit").text()
    expect(page.locator("[data-part=title] b")).to_have_text("ThreeCell #1")

    kept(page)
    with link.held_up():
        page.goto("/deals/threecell/2/")
        type_moves(page, ["1a"])
    expect_version(page, 1)
    expect(page.locator("html[data-kept]")).to_be_attached()


def test_kept_pages_make_up_the_stock_even_after_a_failure(phone, link):
    page = kept(open_tab(phone))
    link.cut()
    with phone.expect_event("requestfailed", lambda request: "/offline/kit/" in request.url):
        new_game(page)
    assert page.evaluate(STOCK_IS_USED)
    link.mend()
    until(lambda: not page.evaluate(STOCK_IS_USED))


def test_a_kept_table_that_is_behind_drops_no_plays(phone, link):
    page = kept(open_tab(phone, DEAL_1))
    type_moves(page, ["6a"])
    expect_version(page, 1)
    earlier = kept(page).evaluate(KEPT_BOARDS)
    type_moves(page, ["6b"])
    expect_version(page, 2)
    link.cut()
    type_moves(page, ["1c"])
    with open_tab(phone, "/how-to-play/") as other:
        page.close()
        other.evaluate(FALL_BEHIND, earlier)
    page = kept(open_tab(phone))
    expect_version(page, 1)
    link.mend()
    expect_version(page, 3)


def test_new_game_works_when_storage_is_full(phone, link):
    page = kept(open_tab(phone))
    link.cut()
    page.evaluate(FILL_STORAGE)
    expect_deal(new_game(new_game(page)), THREECELL, number_on(page))


def test_a_game_that_the_server_trips_on_holds_up_no_other(phone, link):
    page = kept(open_tab(phone, DEAL_1))
    link.cut()
    type_moves(page, ["6a"])
    type_moves(new_game(page), ["1a"])
    page.close()
    phone.route(f"**{DEAL_1}", lambda route: route.fulfill(status=500))
    link.mend()
    page = open_tab(phone, "/about/")
    until(lambda: page.evaluate(WAITING) == 1)


def test_a_form_that_cannot_be_sent_says_so_and_leads_back(phone, link):
    page = kept(open_tab(phone, DEAL_1))
    link.cut()
    button(page, "More").click()
    follow(button(page, "FreeCell"))
    expect(page.get_by_text("This needs a connection.")).to_be_visible()
    link.mend()
    page.wait_for_url(DEAL_1)
    type_moves(page, ["6a"])
    expect_in(page, "3D", "a")


def test_with_no_table_kept_the_site_shows_its_own_page_and_then_the_game(phone, link):
    page = kept(open_tab(phone, DEAL_1))
    page.evaluate("caches.delete('kit')")
    link.cut()
    page.reload()
    expect(page.get_by_role("heading", name="You're offline")).to_be_visible()
    expect(page.locator(".masthead")).to_have_css("display", "flex")
    expect(page.get_by_text("Back to the table")).to_be_hidden()
    link.mend()
    arrive(page, "#board")


def test_the_browsers_shuffle_is_the_engines(page):
    numbers = [1, 617, 32000, 2**31 - 1, 2**31, 2**32 - 1, 2**32, 6_000_000_001, LAST_DEAL]
    for rules in GAMES.values():
        if not (places := places_dealt(rules)):
            continue
        deals = [numbered_deal(rules, number) for number in numbers]
        laid_out = page.evaluate(LAY_OUT, [numbers, places, list(deals[0].piles)])
        assert laid_out == [facts_of(deal)["start"] for deal in deals]
