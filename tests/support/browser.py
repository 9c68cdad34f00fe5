"""Driving the table in Chromium."""

from contextlib import contextmanager

from playwright.sync_api import Locator, expect, sync_playwright

from game.engine.cards import CODES
from game.engine.moves import moved_card
from game.engine.turns import take_turn
from game.notation.moves import read_moves
from tests.support.players import PASSWORD
from tests.support.tools import chromium
from tests.support.visitor import Page

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Chromium heeds only the last such list, so ours must repeat what we need of Playwright's.
_OFF_IN_PLAYWRIGHT = [
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "PreconnectToSearch",
    "ThirdPartyStoragePartitioning",
]
# Ordinary Chromium starts a process for each of these with every window, and no test sees them.
_UNSEEN = ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"]
# With this, each page that a tab opens gets a new frame and compositor.
_COSTLY = ["RenderDocument"]
LEAN = [
    "--disable-features=" + ",".join(_OFF_IN_PLAYWRIGHT + _UNSEEN + _COSTLY),
    "--disable-gpu",  # drawing in software is cheaper than imitating a graphics card
    "--disable-software-rasterizer",
]
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# As the offer of a way round does.
PLAY_AT_ONCE = """value => {
  const button = Object.assign(document.createElement("button"), { name: "plays", value });
  document.getElementById("board").appendChild(button).click();
  button.remove();
}"""


@contextmanager
def launched_browser():
    path = chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET + LEAN)
        yield browser
        browser.close()


def card(page, code):
    return page.locator(f'[data-card="{code}"]')


def pile(page, name):
    return page.locator(f'[data-pile="{name}"]')


def arrive(page, selector, **options):
    """Markup comes before its styles and scripts, so a page that shows it may not be ready."""
    page.locator(selector).first.wait_for(**options)
    page.wait_for_load_state()


def follow(control, gesture=Locator.click):
    """Presses a link or a button, and waits for the styles and scripts of the page it opens."""
    with control.page.expect_navigation():
        gesture(control)


def centre(locator):
    locator.page.wait_for_load_state()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_version(page, version):
    arrive(page, f'#board [name=version][value="{version}"]', state="attached")


def expect_status(page, status):
    arrive(page, f'#board[data-status="{status}"]', timeout=60_000)


def expect_waiting(page, count):
    arrive(page, f'#board[data-waiting="{count}"]' if count else "#board:not([data-waiting])")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tap_move(page, code, target):
    card(page, code).click()
    pile(page, target).click()


def sign_up(page, name):
    page.goto("/accounts/signup/")
    page.get_by_label("Name").fill(name)
    for label in ("Password", "Password again"):
        page.get_by_label(label, exact=True).fill(PASSWORD)
    button(page, "Create my account").click()
    page.wait_for_url("/")


def set_only(page, **settings):
    """Every switch that isn't named goes off, from the next page on."""
    token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    form = {"csrfmiddlewaretoken": token, "theme": "system"}
    page.request.post("/settings/", form=form | settings)


def expect_saved(page):
    expect(page.locator("#settings-status")).to_have_text("Saved")


def leave_settings(page):
    expect_saved(page)
    follow(page.get_by_role("link", name="Back to the game"))


def expect_in(page, code, name):
    expect(pile(page, name).locator(f'[data-card="{code}"]')).to_have_count(1)
    page.wait_for_load_state()


def piles_on(page):
    page.wait_for_load_state()
    return Page.of(page.content()).piles


def clicks(position, line):
    """For each move, the card to pick and the pile to put it on."""
    for move in read_moves(line):
        after, turn = take_turn(position, move)
        yield CODES[moved_card(position, turn[0])], turn[0].target
        position = after


def click_through(page, position, line):
    start = int(page.input_value("#board [name=version]"))
    for version, (code, target) in enumerate(clicks(position, line), start + 1):
        # Forced, because without JavaScript Playwright takes half a second to find a card still.
        card(page, code).click(force=True)
        arrive(page, ".picked", state="attached")
        pile(page, target).click(force=True)
        expect_version(page, version)


def play_at_once(page, line):
    """For moves that only lead to what is tested. Typing a whole game takes seconds."""
    arrive(page, "#table[data-ready]")
    page.evaluate(PLAY_AT_ONCE, line)


def drag(page, source, target):
    page.mouse.move(*centre(source))
    page.mouse.down()
    page.mouse.move(*centre(target), steps=4)
    page.mouse.up()


def slow_down(page, latency):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    conditions = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", conditions | {"latency": latency})
