"""A newcomer's first game and a lesson, on a small phone."""

import pytest
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext
from playwright.sync_api import expect

from game.engine.words import paragraph
from game.modes.guided.tour import TOUR
from game.modes.lesson.course import LESSONS
from game.templatetags.deck import with_faces
from tests.support.browser import (
    PHONE,
    button,
    card,
    click_through,
    expect_status,
    expect_waiting,
    follow,
    tap_move,
)

SMALL = {"width": 320, "height": 568}
SIDEWAYS = {"width": 568, "height": 320}
LOWEST_CARD = """Math.max(...[...document.querySelectorAll("[data-card]")]
                   .map(card => card.getBoundingClientRect().bottom))"""
OVERFLOWING = """sentences => sentences.filter(html => {
                   const strip = document.querySelector("[data-part=guide]")
                   strip.querySelector("p").innerHTML = html
                   return strip.scrollHeight > strip.clientHeight
                 })"""


def remarks():
    steps = [*TOUR.steps, *(step for lesson in LESSONS for step in lesson.steps)]
    return [str(step.words) for step in steps]


def warnings():
    causes = [lesson.advice for lesson in LESSONS]
    causes += [gettext("%(face)s took your last free cell.") % {"face": "10♣"}]
    asides = [str(why) for lesson in LESSONS for why in lesson.side_lines.values()]
    return asides + [paragraph(gettext("No win that way."), str(cause)) for cause in causes]


def overflowing(page, find_sentences):
    """In any language."""
    sentences, found = [], []
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            sentences += map(with_faces, find_sentences())
    for size in (SIDEWAYS, SMALL):
        page.set_viewport_size(size)
        found += page.evaluate(OVERFLOWING, sentences)
    return found


@pytest.fixture
def phone(new_page):
    return lambda path: new_page(path, **PHONE | {"viewport": SMALL})


def test_a_newcomer_is_guided_and_never_by_stale_words(phone):
    page = phone("/")
    for size in (SIDEWAYS, SMALL):
        page.set_viewport_size(size)
        assert page.evaluate(LOWEST_CARD) <= page.locator(".offer").bounding_box()["y"]
    page.evaluate("document.documentElement.classList.add('large-print')")
    page.add_style_tag(url="/static/css/large-print.css")
    assert page.evaluate(LOWEST_CARD) <= page.locator(".offer").bounding_box()["y"]
    follow(button(page, "New here? Learn as you play"))
    expect(page.locator("#announcer")).to_contain_text("Tap Ace of hearts")
    place = card(page, "3D").bounding_box()

    held = []
    page.route("**/games/*/", lambda route: held.append(route), times=1)
    with page.expect_request("**/games/*/"):
        tap_move(page, "AH", "hH")
    expect_waiting(page, 1)
    expect(page.locator(".tutor")).to_be_hidden()
    held[0].continue_()
    expect(page.locator("#announcer")).to_contain_text("Put 6 of hearts on 7 of spades")

    tap_move(page, "9H", "a")
    button(page, "Go back").click()
    expect(page.locator(".tutor")).to_contain_text("One home!")
    click_through(page, TOUR.positions[1], "21 4a")
    tap_move(page, "7S", "4")
    expect(page.locator(".tutor")).to_contain_text("the rest is yours")
    assert card(page, "3D").bounding_box()["y"] == place["y"]


def test_declining_the_offer_then_a_lesson_with_a_wrong_turn(phone):
    page = phone("/")
    button(page, "No thanks, I know how to play").click()
    expect(page.locator(".offer")).to_have_count(0)
    page.goto("/learn/")
    button(page, "Don't rush home").click()
    page.locator("#table[data-ready]").wait_for()
    assert overflowing(page, remarks) == []

    tap_move(page, "8H", "hH")
    expect(page.locator(".tutor")).to_contain_text("can't come back")
    assert overflowing(page, warnings) == []
    button(page, "Go back").click()
    tap_move(page, "7C", "6")
    tap_move(page, "KD", "c")
    expect_status(page, "won")
    button(page, "Next: Plan ahead").click()
    expect(page.locator(".tutor")).to_contain_text("only one wins")
