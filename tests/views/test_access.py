"""Every route, as a guest, the owner, another player and staff."""

from itertools import product

import pytest
from django.urls import URLResolver, get_resolver, resolve

from game.models import League, Owner, Player, Tournament
from game.views.parts.keeping import mark_of
from tests.support.players import win
from tests.support.routes import DECISIONS, ROLES, STAFF, fill_site, without_trace
from tests.support.visitor import HTMX


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^" if prefix else "")
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


@pytest.fixture
def site(guest, mailing):
    return fill_site(guest)


def is_let_in(visitor, method, path):
    response = without_trace(visitor, method, path)
    assert response.status_code < 500, path
    return response.status_code not in (403, 404, 405) and "/login/" not in response.get(
        "Location", ""
    )


def test_every_route_has_a_decision():
    names = dict.fromkeys(
        ["open", "over", "practice", "paste", "week", "match", "in_match", "lost", "puzzle"], "x"
    ) | {"mark": mark_of(Owner()), "league": "x", "old_link": "x", "member": 1}
    decided = {resolve(path.format(**names)).route for path in DECISIONS if path != "/healthz"}
    ours = {
        route for route in routes(get_resolver().url_patterns) if not route.startswith("admin/")
    }
    assert {route.removeprefix("^") for route in ours} == {
        route.removeprefix("^") for route in decided
    }


@pytest.mark.thorough
def test_each_decision_holds(site):
    visitors, names = site
    found = {
        path: tuple(
            {role for role in ROLES if is_let_in(visitors[role], method, path.format(**names))}
            for method in ("get", "post")
        )
        for path in DECISIONS
    }
    assert found == DECISIONS


def test_the_admin_is_for_staff_alone(site):
    visitors, _ = site
    pages = [route for route in routes(get_resolver().url_patterns) if route.startswith("admin/")]
    paths = ["/" + route.replace("<path:object_id>", "1").replace("<id>", "1") for route in pages]
    paths = [path for path in paths if "<" not in path and "log" not in path]
    assert len(paths) > 20
    for path in paths:
        for role in ROLES - STAFF:
            assert not any(is_let_in(visitors[role], method, path) for method in ("get", "post")), (
                path
            )
    assert is_let_in(visitors["staff"], "get", "/admin/game/player/")


def as_text(reply):
    return f"{reply.headers}{reply.content.decode(errors='replace')}"


@pytest.mark.thorough
def test_no_route_of_a_club_shows_a_guest_a_member(site, settings):
    visitors, names = site
    owner, guest = visitors["owner"], visitors["guest"]
    for start in ("/daily/", f"/tournaments/{names['week']}/1/"):
        owner.submit(start)
        win(owner)
    challenge = owner.request("post", "/matches/", {"beat": names["over"]}, follow=False).url
    guest.submit(challenge)
    Player.objects.filter(username="owner").update(username="Zebedee")  # still found as "owner"
    paths = [path.format(**names) for path in DECISIONS]
    paths += [f"{challenge}{end}" for end in ("", "?results", "progress/", "lifelines/")]
    paths += [f"{challenge}progress/?stage=playing-1", "/following/?name=owner", "/daily/?by=time"]
    paths += ["/leaderboards/?board=month", f"/games/{names['over']}/replay/?move=3"]

    def naming(visitor, ways=(("get", None),)):
        return {
            path
            for path, (method, headers) in product(paths, ways)
            if "Zebedee" in as_text(without_trace(visitor, method, path, headers=headers))
        }

    when_open = naming(guest)
    assert len(when_open) > 15
    settings.INVITE_CODE = "maple otter lantern"
    # A member first, so that whatever is kept between requests holds the name.
    assert naming(visitors["other"]) >= when_open - {"/matches/"}
    assert naming(guest, [("get", None), ("get", HTMX), ("post", None)]) == set()


HOSTILE = "\"'><script>x</script>"


@pytest.mark.thorough
def test_hostile_text_stays_text(site):
    visitors, names = site
    # Sign-up refuses such a name, but a staff member's slip must not matter either.
    Player.objects.filter(username="owner").update(username=HOSTILE.replace("/", ""))
    Tournament.objects.update(name=HOSTILE)
    League.objects.update(name=HOSTILE)
    fields = ("board", "moves", "number", "rules", "page", "month", "next", "picked", "ask", "move")
    fields += ("login", "email", "username", "after", "version", "difficulty", "time_zone", "by")
    fields += ("name", "among", "league", "action")
    forms = [
        dict.fromkeys(chosen, text)
        for text in (HOSTILE, "a\0b")
        for chosen in (fields, set(fields) - {"rules"})
    ]
    for path, form, method in product(DECISIONS, forms, ("get", "post")):
        reply = without_trace(visitors["owner"], method, path.format(**names), form, follow=True)
        assert reply.status_code < 500, path
        assert "html" not in reply.get("Content-Type", "") or b"<script>x" not in reply.content, (
            path
        )
