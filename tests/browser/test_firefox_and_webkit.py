"""A whole game in real Firefox and real WebKit, with the files that a real server ships."""

from itertools import cycle

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from tests.support import engines
from tests.support.browser import PLAY_AT_ONCE, clicks
from tests.support.offline import IS_FORGOTTEN, IS_KEPT, WAITING
from tests.support.positions import DEAL_1, WIN_1
from tests.support.prepared import PreparedServer
from tests.support.waiting import until

pytestmark = [pytest.mark.browser, pytest.mark.process]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with PreparedServer(tmp_path_factory.mktemp("engines")) as server:
        yield server


@pytest.mark.parametrize("launch", [engines.firefox, engines.webkit])
def test_a_game_by_click_drag_and_key_and_another_offline(site, launch):
    with launch() as browser:

        def find(selector):
            waiting = WebDriverWait(browser, 60, poll_frequency=0.02)
            return waiting.until(lambda _: browser.find_element("css selector", selector), selector)

        def act():
            return ActionChains(browser, duration=0)

        def let_cards_land():
            script = "return !document.getAnimations().some(each => each.playState === 'running')"
            WebDriverWait(browser, 10, 0.02).until(lambda _: browser.execute_script(script))

        browser.set_window_size(1100, 900)
        browser.get(site.url + DEAL_1)
        find("#table[data-ready]")
        assert not find(".too-old").is_displayed()
        assert "21, 97, 72" in find("body").value_of_css_property("background-color")

        assert not find("#game-menu").is_displayed()
        find("[formaction='#game-menu']").click()
        assert find("#game-menu").is_displayed()
        act().move_to_element_with_offset(find("#game-menu"), -300, 0).click().perform()
        assert not find("#game-menu").is_displayed()

        moves = zip(WIN_1.split(), clicks(numbered_deal(THREECELL, 1), WIN_1), strict=True)
        inputs = cycle(["click", "drag", "key"])
        for version, (word, (code, target)) in enumerate(moves, 1):
            card, pile = find(f"[data-card='{code}']"), find(f"[data-pile='{target}']")
            match next(inputs):
                case "click":
                    let_cards_land()
                    act().click(card).click(pile).perform()
                case "drag":
                    let_cards_land()
                    act().click_and_hold(card).move_by_offset(0, 12).release(pile).perform()
                case "key":
                    act().send_keys(f"{word} ").perform()
            find(f"[name=version][value='{version}']")
        assert "You won!" in find("[data-status=won] .panel").get_attribute("textContent")

        def ask(function):
            return browser.execute_async_script(
                f"Promise.resolve(({function})()).then(arguments[0])"
            )

        browser.get(site.url + DEAL_1)
        find("#table[data-ready]")
        first, second, *most, last = WIN_1.split()
        act().send_keys(f"{first} ").perform()
        find("[name=version][value='1']")
        until(lambda: ask(IS_KEPT))
        site.kill()
        browser.get("about:blank")
        browser.get(site.url)
        find("#table[data-ready] [name=version][value='1']")
        act().send_keys(f"{second} ").perform()
        find("#board[data-waiting='1']")
        browser.execute_script(f"({PLAY_AT_ONCE})(arguments[0])", " ".join(most))
        act().send_keys(f"{last} ").perform()
        find(".panel.unsaved.won")
        until(lambda: ask(IS_FORGOTTEN))
        act().send_keys(Keys.F2).perform()
        find("#table[data-ready] #board[action^='/offline/games/']")
        act().send_keys("1a ").perform()
        find("#board[data-waiting='1']")
        site.start()
        until(lambda: ask(WAITING) == 0)
        browser.get(site.url + "/stats/")
        find("[data-wins='2']")
