import pytest
from playwright.sync_api import expect

from tests.support.browser import button, card, play_at_once, set_only
from tests.support.positions import WIN_1

pytestmark = pytest.mark.browser

OUT_OF_SIGHT = """selector => [...document.querySelectorAll(selector)].filter(each => {
  const { left, top, right, bottom, width, height } = each.getBoundingClientRect()
  if (!width) return false
  const isCovered = [...document.querySelectorAll(".tools, .toast, .panel")].some(cover => {
    const box = cover.getBoundingClientRect()
    return !cover.contains(each) && box.left < right - 1 && box.right > left + 1
      && box.top < bottom - 1 && box.bottom > top + 1
  })
  const isCut = each.matches("b, span, button") && each.scrollWidth > each.clientWidth + 1
  return isCovered || isCut || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight
}).map(each => each.outerHTML.slice(0, 90))"""
THE_TABLE = "[data-card], .tools > *, [data-part=title] > *, [data-part=figures] > *, .tutor p"


def test_the_whole_table_shows_at_400_percent_and_with_a_32_px_font(new_page):
    page = new_page()
    session = page.context.new_cdp_session(page)
    for path in ["/", "/deals/threecell/700004/", "/learn/aces/"]:
        page.goto(path)
        for width, height, font in [(320, 256, 16), (360, 225, 16), (360, 640, 32)]:
            page.set_viewport_size({"width": width, "height": height})
            session.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
            expect(page.locator("html")).to_have_css("font-size", f"{font}px")
            assert page.evaluate(OUT_OF_SIGHT, THE_TABLE) == [], (path, width, height)


def test_a_long_name_and_a_fourth_figure_leave_the_deals_number_whole(new_page):
    page = new_page("/deals/penguin/1000000/")
    for width in (320, 390, 430):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate(OUT_OF_SIGHT, THE_TABLE) == [], width


def test_large_print_on_a_small_phone(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    set_only(page, large_print="on", shortcuts="on")
    page.goto("/deals/threecell/700004/")
    assert page.evaluate(OUT_OF_SIGHT, THE_TABLE) == []
    button(page, "More").click()
    hard = button(page, "Hard").bounding_box()
    assert hard["x"] + hard["width"] < 300
    page.keyboard.press("Escape")

    page.keyboard.type("1a 2b ")
    button(page, "Hint").click()
    page.get_by_text("6 of clubs").first.wait_for(state="attached")
    button(page, "Go back there").wait_for()
    assert page.evaluate(OUT_OF_SIGHT, "[data-card='6C']") == []

    page.keyboard.press("Shift")  # focus shows only once a key has been pressed
    for each in [page.locator("[data-pile='4'] [data-card]").last, card(page, "6C")]:
        each.focus()
        assert page.evaluate(OUT_OF_SIGHT, ".piles :focus") == []


def test_states_show_in_forced_colours(new_page):
    def looks(locator):
        return locator.evaluate("""each => {
            const { background, color, outline, border } = getComputedStyle(each)
            return [background, color, outline, border]
        }""")

    page = new_page("/settings/", forced_colors="active")
    on, off = (
        page.locator(f".switch input{state}").first for state in (":checked", ":not(:checked)")
    )
    assert on.screenshot() != off.screenshot()
    assert "gradient" in looks(on)[0]
    assert looks(page.locator(".segments :checked + span").first) != looks(
        page.locator(".segments :not(:checked) + span").first
    )
    page.goto("/solve/")
    assert looks(page.locator(".vacant[aria-current]")) != looks(
        page.locator(".vacant:not([aria-current])").first
    )


def test_a_full_win_fits_a_small_phone_in_large_print(new_page):
    page = new_page(viewport={"width": 320, "height": 568})
    set_only(page, large_print="on", shortcuts="on", automatic_moves="on")
    page.reload()
    page.locator("#table[data-ready]").wait_for()
    play_at_once(page, WIN_1)
    page.locator(".panel .review b").wait_for(timeout=60_000)
    expect(page.locator("[data-achievement]")).to_have_count(2)
    assert page.locator(".panel").evaluate("panel => panel.scrollHeight <= panel.clientHeight")
