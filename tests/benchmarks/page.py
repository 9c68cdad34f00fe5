"""The page in Chromium: bytes on the wire, and how soon a card moves on a slow link."""

from itertools import takewhile
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from tests.benchmarks.figure import Figure
from tests.support.browser import (
    DESKTOP,
    PHONE,
    card,
    clicks,
    expect_status,
    expect_version,
    launched_browser,
    pile,
    slow_down,
)
from tests.support.offline import IS_KEPT
from tests.support.positions import DEAL_1, WIN_1
from tests.support.relay import Relay
from tests.support.server import Server
from tests.support.waiting import until

FIRST_VISIT_KB = 112  # in any language
MOVES = list(clicks(numbered_deal(THREECELL, 1), WIN_1))
# From the release of a tap that puts a card down to the first frame with a card in the air.
WATCH = """
window.delays = [];
let isPuttingDown = false;
addEventListener("pointerdown", () => (isPuttingDown = !!document.querySelector(".picked")));
addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => {
  const isGliding = document.getAnimations().some(({ effect }) => effect.target.closest(".piles"));
  if (isPuttingDown && isGliding) delays.push(performance.now() - timeStamp);
}));
"""


def run():
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        launched_browser() as browser,
    ):
        with browser.new_page(base_url=server.url) as page:
            yield from first_visit(page, server.url)
            yield from replies(page)
        yield from first_visits_in_other_languages(browser, server)
        yield from with_no_network(browser, server)
        for device, options in [("Desktop", DESKTOP), ("Phone", PHONE)]:
            with browser.new_page(base_url=server.url, **options) as page:
                yield from delays(device, page)


def kilobytes(request, *, headers=True):
    sizes = request.sizes()  # from the cache, the body's is minus the headers'
    return (sizes["responseBodySize"] + sizes["responseHeadersSize"] * headers) / 1000


def requests_of_a_first_visit(page):
    """Those for the table, and those for offline use."""
    requests = []
    page.context.on("requestfinished", requests.append)  # the service worker's too
    page.goto("/")
    until(lambda: page.evaluate(IS_KEPT))
    # Offline use begins with this script. On a busy machine no lull marks the place.
    before = list(takewhile(lambda request: "/offline/preparing." not in request.url, requests))
    return before, requests[len(before) :]


def first_visits_in_other_languages(browser, server):
    for locale in ("de", "es", "fr", "pt-BR", "ja", "zh-CN"):
        with browser.new_page(base_url=server.url, locale=locale) as page:
            size = sum(map(kilobytes, requests_of_a_first_visit(page)[0]))
            yield Figure(f"First visit in {locale}", size, "kB", at_most=FIRST_VISIT_KB)


def first_visit(page, site):
    before, after = requests_of_a_first_visit(page)
    yield Figure(
        "First visit, with headers", sum(map(kilobytes, before)), "kB", at_most=FIRST_VISIT_KB
    )
    for_offline = sum(map(kilobytes, after))
    yield Figure("Fetched for offline use, once idle", for_offline, "kB", at_most=150)
    foreign = sum(not request.url.startswith(site) for request in before + after)
    yield Figure("Third-party requests", foreign, at_most=0)


def with_no_network(browser, server):
    with Relay(server.port) as link, browser.new_context() as context:
        page = context.new_page()
        page.goto(address := f"http://127.0.0.1:{link.port}/")
        until(lambda: page.evaluate(IS_KEPT))
        for name, fail in [("that hangs", link.go_silent), ("that is down", link.cut)]:
            page.close()
            fail()
            page = context.new_page()
            page.goto(address)
            page.locator("#table[data-ready]").wait_for()
            waited = page.evaluate("performance.now()")
            yield Figure(f"Opening the table on a link {name}", waited, "ms", at_most=2000)


def replies(page):
    posts = []
    page.on("requestfinished", lambda request: request.method == "POST" and posts.append(request))
    page.goto(DEAL_1)
    page.get_by_role("button", name="Hint").click()  # waits out the solver's first compile
    page.locator("[data-hint]").wait_for(timeout=180_000)
    for version, move in enumerate(WIN_1.split(), 1):
        page.keyboard.type(f"{move} ")
        expect_version(page, version)
    largest = max(kilobytes(post, headers=False) for post in posts)
    yield Figure("Largest reply to a move in a whole game", largest, "kB", at_most=2.5)
    yield Figure("The same, with headers", max(map(kilobytes, posts)), "kB")


def delays(device, page):
    page.goto(DEAL_1, wait_until="networkidle")
    page.evaluate(WATCH)
    slow_down(page, 2000)
    for code, target in MOVES:
        card(page, code).click()
        pile(page, target).click()
    expect_status(page, "won")
    found = sorted(page.evaluate("delays"))
    yield Figure(f"{device}: moves that did not glide at once", len(MOVES) - len(found), at_most=0)
    name = f"{device}: tap to motion at 2 s of latency"
    yield Figure(f"{name}, median", found[len(found) // 2], "ms")
    yield Figure(f"{name}, worst", found[-1], "ms", at_most=50)
