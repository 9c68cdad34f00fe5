import pytest

from tests.support.axe import overflows, violations
from tests.support.browser import PHONE, expect_status, leave_settings, play_at_once
from tests.support.positions import STUCK_1, WIN_1

pytestmark = pytest.mark.browser
both_sizes = pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])

PAGES = [
    "/",
    "/how-to-play/",
    "/settings/",
    "/deals/?number=0",
    "/nowhere/",
    "/accounts/signup/",
    "/accounts/login/",
    "/daily/",
    "/leaderboards/",
    "/seasons/",
    "/following/",
    "/solve/",
    "/more-games/",
    "/rules/penguin/",
    "/tournaments/",
    "/today/",
    "/stats/",
    "/about/",
]


@both_sizes
def test_pages(new_page, device):
    page = new_page(**device)
    found = []
    for path in PAGES:
        page.goto(path)
        found += violations(page)
    assert found == []


@both_sizes
def test_each_state_of_the_table(new_page, device):
    page = new_page(**device)
    page.get_by_role("button", name="More").click()
    found = violations(page)
    page.keyboard.press("Escape")
    page.keyboard.type(f"{STUCK_1} 12 ")
    page.get_by_role("alert").wait_for()
    found += violations(page)
    page.keyboard.type("uuu")
    play_at_once(page, WIN_1)
    expect_status(page, "won")
    assert found + violations(page) == []


@pytest.mark.parametrize("size", [(320, 568), (1440, 900)])
def test_large_print(new_page, size):
    page = new_page("/settings/", viewport={"width": size[0], "height": size[1]})
    page.get_by_label("Large print").check()
    leave_settings(page)
    page.locator("html.large-print #board").wait_for()
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "20px"
    found = violations(page)
    for path in PAGES:
        page.goto(path)
        found += violations(page) if path in ("/settings/", "/daily/") else overflows(page)
    assert found == []


TEXT_SPACING = """() => {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(`* { line-height: 1.5 !important; letter-spacing: 0.12em !important;
                         word-spacing: 0.16em !important } p { margin-bottom: 2em !important }`)
  document.adoptedStyleSheets = [sheet]
}"""
CUT_OFF = """[...document.querySelectorAll("main :not(svg, svg *, .unseen, .unseen *, input)")]
  .filter(each => each.innerText?.trim() && /hidden|clip/.test(getComputedStyle(each).overflow))
  .filter(each => each.scrollWidth > each.clientWidth + 1
    || each.scrollHeight > each.clientHeight + 2)
  .map(each => each.outerHTML.slice(0, 90))"""
OBSCURED_IN_FOCUS = """[...document.querySelectorAll("a[href], button, input, select, summary")]
  .filter(each => {
    if (each.tabIndex < 0) return false
    each.focus()
    if (document.activeElement !== each) return false
    return ![...each.getClientRects()].some(({ x, y, width, height }) =>
      [0.1, 0.5, 0.9].some(part =>
        each.contains(document.elementFromPoint(x + width * part, y + height * part))))
  }).map(each => each.outerHTML.slice(0, 90))"""


def test_reflow_text_spacing_and_focus_at_400_percent(new_page):
    page = new_page(viewport={"width": 320, "height": 256})
    found = []
    for path in PAGES:
        page.goto(path)
        found += overflows(page)
        found += [(path, "obscured", each) for each in page.evaluate(OBSCURED_IN_FOCUS)]
        page.evaluate(TEXT_SPACING)
        found += overflows(page) + [(path, "cut off", each) for each in page.evaluate(CUT_OFF)]
    assert found == []
