"""A name is text, once, in every sentence that holds it."""

from html import unescape

import pytest

from game.models import League, Round, Tournament
from tests.support.players import win
from tests.support.routes import DECISIONS, fill_site, without_trace
from tests.support.visitor import Page

pytestmark = pytest.mark.thorough

NAME = "Qz<q>&'\"%s%(x)s{0}"


def test_a_leagues_a_tournaments_and_the_sites(guest, mailing, settings):
    visitors, names = fill_site(guest)
    owner, settings.SITE_NAME = visitors["owner"], NAME
    League.objects.update(name=NAME)
    Tournament.objects.update(name=NAME)
    owner.submit(f"/tournaments/{names['week']}/1/")
    won = win(owner).url
    Tournament.objects.update(closes_at=Round.objects.get(number=1).games.get().finished_at)
    owner.submit("/following/switch/", among=League.objects.get().among)
    paths = [path.format(**names) for path in DECISIONS]
    paths += [f"{won}{part}" for part in ("", "review/", "replay/", "compare/", "export/")]
    showing = set()
    for path in paths:
        reply = without_trace(owner, "get", path, follow=True)
        if "html" in reply.get("Content-Type", ""):
            assert not Page(reply).all("q"), path
            text = unescape(reply.text)
            assert text.count("Qz<") + text.count("Qz&") == text.count(NAME), path
            if NAME in "".join(each.text_content() for each in Page(reply).all("main")):
                showing.add(path)
    assert showing >= {"/today/", "/leagues/", "/tournaments/", won, f"{won}replay/"}
