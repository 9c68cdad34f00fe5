"""Every route and every notice of the table, in a locale where untranslated words stand out."""

import json
import re

import pytest

from game.views.parts.visitor import zone_names
from tests.support.players import win
from tests.support.positions import DEAL_1, STUCK_1
from tests.support.routes import DECISIONS, fill_site, without_trace
from tests.support.visitor import Page
from tests.translation.catalogues import PLACEHOLDER
from tests.translation.pseudo import CODE, pseudo_locale, unmarked_in, widened
from tests.translation.unmarked import WORDED_ATTRIBUTES

pytestmark = pytest.mark.thorough

PEOPLES_TEXTS = ["owner", "other", "Office"]
# These name the language, hold words, or differ at each request.
VARYING = {
    *WORDED_ATTRIBUTES,
    "lang",
    "content",
    "data-name",
    "data-facts",
    "data-choices",
    "data-ms",
    "data-stage",
}


def markup_in(page):
    """The page, and the notices that its table may draw."""
    yield page.html
    for script in page.all("#briefing"):
        briefing = json.loads(script.text)
        yield from [*briefing["notices"].values(), *briefing["questions"].values()]
    for script in page.all("script[data-words]"):
        table = json.loads(script.text)
        yield from (PLACEHOLDER.sub("", each) for each in table.values() if isinstance(each, str))


def unmarked_on(page):
    found = {text for markup in markup_in(page) for text in unmarked_in(markup, PEOPLES_TEXTS)}
    return found - {zone.replace("_", " ") for zone in zone_names()}


def reading(visitor, code):
    visitor.submit("/language/", language=code)
    return visitor


def page_at(visitor, path, method="get"):
    reply = without_trace(visitor, method, path, follow=True)
    return Page(reply) if "html" in reply.get("Content-Type", "") else Page.of("")


def test_every_route(guest, mailing):
    visitors, names = fill_site(guest)
    found = {}
    with pseudo_locale():
        owner, guest = reading(visitors["owner"], CODE), reading(guest, CODE)
        for path in DECISIONS:
            for visitor, method in [(owner, "get"), (owner, "post"), (guest, "get")]:
                page = page_at(visitor, path.format(**names), method)
                found |= dict.fromkeys(unmarked_on(page), path)
        assert unmarked_in("<p>Plain words</p>") == ["Plain words"]
        assert widened("About") in guest.get("/about/").html
    assert found == {}


def test_every_notice(ada):
    with pseudo_locale():
        player, pages = reading(ada, CODE), []
        player.open(DEAL_1)
        pages += [player.send(move="1h"), player.send(move="999"), player.command("redo")]
        pages += [player.command("hint"), player.play(STUCK_1), player.command("hint")]
        pages += [player.command("resign"), player.get(f"{player.page.url}review/")]
        for start in ("/streak/", "/daily/", "/learn/aces/", "/guided-game/"):
            pages += [player.submit(start), player.command("hint"), player.command("resign")]
        for start in ("/streak/", "/new/"):
            player.submit(start, **({"practice": "yes"} if start == "/new/" else {}))
            pages += [win(player), player.get(f"{player.page.url}review/")]
            pages += [player.get(f"{player.page.url}{part}") for part in ("", "compare/")]
        pages += [player.get(path) for path in ("/today/", "/stats/", "/players/Ada/", "/daily/")]
    kinds = {each.get("data-notice") for page in pages for each in page.all("[data-notice]")}
    assert kinds >= {"alert", "hint", "question", "stuck", "ending"}
    assert {text for page in pages for text in unmarked_on(page) if "Ada" not in text} == set()


def skeleton(page):
    """All that a program may go by. Emphasis and links may move about within a sentence."""
    return {
        (each.tag, name, value)
        for each in page.all("body *")
        for name, value in each.items()
        if name not in VARYING and each.get("type") != "hidden"
    }


def test_markup_is_the_same_in_german(guest, mailing):
    """German is the test, as it writes a decimal with a comma."""
    visitors, names = fill_site(guest)
    owner = visitors["owner"]
    paths = [path.format(**names) for path in DECISIONS if not re.match("/(language|deals)/", path)]
    english = {path: skeleton(page_at(owner, path)) for path in paths}
    reading(owner, "de")
    changed = {path: skeleton(page_at(owner, path)) ^ english[path] for path in paths}
    assert {path: each for path, each in changed.items() if each} == {}
