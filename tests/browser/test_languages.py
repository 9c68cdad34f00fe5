"""Other languages in a real browser: choosing one, playing with no server, and fitting a phone."""

import pytest
from django.utils import translation
from django.utils.translation import gettext
from playwright.sync_api import expect

from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.engine.moves import Move, apply
from game.engine.refusals import IllegalMove
from game.engine.sentences import fill
from game.notation.speech import turn_sentences
from tests.support.browser import (
    PHONE,
    expect_status,
    expect_waiting,
    follow,
    play_at_once,
    set_only,
)
from tests.support.clipping import clipped
from tests.support.positions import DEAL_1, STUCK_1, WIN_1

pytestmark = pytest.mark.browser

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
PAGES = [
    *("/", "/deals/penguin/1000000/", "/deals/stalactites/1/", "/deals/antares/1/", "/puzzles/1/"),
    *("/today/", "/daily/", "/streak/", "/tournaments/", "/matches/", "/leagues/", "/stats/"),
    *("/learn/", "/how-to-play/", "/more-games/", "/solve/", "/settings/", "/accounts/signup/"),
]


def test_a_guest_picks_a_language_and_the_table_speaks_it_with_no_server(new_page):
    page = new_page(locale="de-DE")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    page.locator(".menu-button").click()
    follow(page.locator("#site-menu .language"))
    follow(page.get_by_role("button", name="日本語"))
    page.locator("html[lang=ja] #table[data-ready]").wait_for()
    assert page.url.endswith(DEAL_1)

    with pytest.raises(IllegalMove) as refusal:
        apply(numbered_deal(THREECELL, 1), Move("1", "h"))
    with translation.override("ja"):
        reason, unsaved = str(refusal.value), gettext("No connection. Your game isn't saved yet.")
    assert not reason.isascii()
    page.context.set_offline(True)
    page.keyboard.type("1h ")
    expect(page.locator("[data-notice=alert] [role=alert]")).to_have_text(reason)
    page.keyboard.type("3a ")
    expect(page.locator("#link")).to_have_text(unsaved)
    page.context.set_offline(False)
    expect_waiting(page, 0)


@pytest.mark.parametrize("locale", ["de", "ja"])
def test_nothing_is_clipped_at_320_px_in_large_print(new_page, locale):
    page = new_page(locale=locale, **SMALL_PHONE)
    set_only(page, large_print="on", shortcuts="on", automatic_moves="on")
    found = {}
    for path in PAGES:
        page.goto(path)
        found[path] = clipped(page)

    page.goto(DEAL_1)
    page.locator("html.large-print #table[data-ready]").wait_for()
    for sheet in ("#site-menu", "#game-menu"):
        page.locator(f"[formaction='{sheet}']").click()
        page.locator(f"{sheet}[open]").wait_for()
        found[sheet] = clipped(page)
        page.keyboard.press("Escape")
    page.keyboard.type(f"{STUCK_1} ")
    expect_status(page, "stuck")
    found["stuck"] = clipped(page)
    page.keyboard.type("uuu")
    play_at_once(page, WIN_1)
    expect_status(page, "won")
    found["won"] = clipped(page)
    page.goto(f"{page.locator('#board').get_attribute('data-url')}replay/")
    found["replay"] = clipped(page)
    assert {place: faults for place, faults in found.items() if faults} == {}


def test_clipping_is_noticed(new_page):
    page = new_page(**SMALL_PHONE)
    page.locator(".tools button").last.evaluate("button => button.append('x'.repeat(40))")
    assert clipped(page)


def test_scripts_choose_the_plural_that_the_server_does(new_page):
    counts = [0, 1, 2, 11, 1000]
    in_browser = """async counts => {
      const { words } = await import("/static/js/shared/words.js")
      return counts.map(count => words("went_home", { count }))
    }"""
    page = new_page()
    for code in ("en", "de", "fr", "ja"):
        page.goto(f"{DEAL_1}?lang={code}")
        with translation.override(code):
            expected = [fill(turn_sentences()["went_home"], count=count) for count in counts]
        said = page.evaluate(in_browser, counts)
        assert [each.split() for each in said] == [each.split() for each in expected]  # any space
