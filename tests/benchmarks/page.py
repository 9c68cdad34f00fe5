"""The page in Chromium: bytes on the wire, and how soon a card moves on a slow link."""

from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from tests.benchmarks.figure import Figure
from tests.support.browser import card, clicks, expect_version, launched_browser, pile, slow_down
from tests.support.positions import DEAL_1, WIN_1
from tests.support.server import Server

# From the pointer's release to the first frame that has a card in the air.
WATCH = """
window.delays = [];
addEventListener("pointerup", ({ timeStamp }) => requestAnimationFrame(() => {
  if (document.querySelector("#board[aria-busy=true]") && document.getAnimations().length)
    delays.push(performance.now() - timeStamp);
}));
"""


def run():
    with (
        TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        launched_browser() as browser,
    ):
        page = browser.new_page(base_url=server.url)
        requests = []
        page.on("requestfinished", requests.append)
        page.goto("/", wait_until="networkidle")
        sizes = [request.sizes() for request in requests]
        total = sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        yield Figure("First visit, with headers", total / 1000, "kB", at_most=100)
        foreign = sum(not request.url.startswith(server.url) for request in requests)
        yield Figure("Third-party requests", foreign, at_most=0)

        page.goto(DEAL_1, wait_until="networkidle")
        page.evaluate(WATCH)
        slow_down(page, 200)
        requests.clear()
        moves = list(clicks(numbered_deal(THREECELL, 1), WIN_1))
        for version, (code, target) in enumerate(moves, 1):
            card(page, code).click()
            pile(page, target).click()
            expect_version(page, version)
        sizes = [request.sizes() for request in requests if request.method == "POST"]
        largest = max(size["responseBodySize"] for size in sizes)
        yield Figure("Largest reply to a move in a whole game", largest / 1000, "kB", at_most=2.5)
        largest = max(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)
        yield Figure("The same, with headers", largest / 1000, "kB")
        delays = sorted(page.evaluate("delays"))
        yield Figure(
            "Moves that did not glide before the reply", len(moves) - len(delays), at_most=0
        )
        yield Figure("Tap to motion at 200 ms latency, median", delays[len(delays) // 2], "ms")
        yield Figure("Tap to motion at 200 ms latency, worst", delays[-1], "ms", at_most=50)
