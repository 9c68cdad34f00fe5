import pytest

from tests.support.axe import overflows, violations
from tests.support.browser import PHONE, expect_status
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
    page.keyboard.type(f"uuu{WIN_1} ")
    expect_status(page, "won")
    assert found + violations(page) == []


@pytest.mark.parametrize("size", [(320, 568), (1440, 900)])
def test_large_print(new_page, size):
    page = new_page("/settings/", viewport={"width": size[0], "height": size[1]})
    page.get_by_label("Large print").check()
    page.get_by_role("button", name="Save").click()
    page.locator("html.large-print #board").wait_for()
    assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == "20px"
    found = violations(page)
    for path in PAGES:
        page.goto(path)
        found += violations(page) if path in ("/settings/", "/daily/") else overflows(page)
    assert found == []
