"""Every route, as a guest, the owner, another player and staff. A new route must be added here."""

from itertools import product

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, resolve

from game.models import League, Match, Owner, Paste, Player, Tournament
from game.views.parts.keeping import mark_of
from tests.support.players import PASSWORD, first_move, sign_in, sign_up, win
from tests.support.positions import DEAL_1, STUCK_1
from tests.support.puzzles import sample
from tests.support.visitor import HTMX, Visitor

ROLES = {"guest", "owner", "other", "staff"}
EVERYONE, PLAYERS, OWNER, STAFF, NOBODY = ROLES, ROLES - {"guest"}, {"owner"}, {"staff"}, set()
MEMBERS = {"owner", "other"}  # of the league

# For each address: who may get it, and who may post to it.
DECISIONS = {
    "/": (EVERYONE, NOBODY),
    "/today/": (EVERYONE, NOBODY),
    "/stats/": (EVERYONE, NOBODY),
    "/games/{open}/": (OWNER, OWNER),
    "/games/{open}/review/": (NOBODY, NOBODY),
    "/games/{open}/compare/": (NOBODY, NOBODY),
    "/games/{open}/par/": (NOBODY, NOBODY),
    "/games/{open}/replay/": (NOBODY, NOBODY),
    "/games/{open}/solution/": (NOBODY, NOBODY),
    "/games/{open}/export/": (NOBODY, NOBODY),
    "/games/{open}/board.txt": (NOBODY, NOBODY),
    "/games/{practice}/": (OWNER, OWNER),
    "/games/{practice}/review/": (NOBODY, OWNER),
    "/games/{practice}/export/": (OWNER, NOBODY),
    "/games/{over}/": (EVERYONE, OWNER),
    "/games/{over}/review/": (EVERYONE, EVERYONE),
    "/games/{over}/par/": (EVERYONE, NOBODY),
    "/games/{over}/replay/": (EVERYONE, EVERYONE),
    "/games/{over}/solution/": (EVERYONE, EVERYONE),
    "/games/{over}/export/": (EVERYONE, NOBODY),
    "/games/{over}/moves.txt": (EVERYONE, NOBODY),
    "/solve/": (EVERYONE, EVERYONE),
    "/solve/draft/": (NOBODY, EVERYONE),
    "/pastes/{paste}/answer/": (EVERYONE, NOBODY),
    "/pastes/{paste}/steps/": (EVERYONE, NOBODY),
    "/pastes/{paste}/": (EVERYONE, EVERYONE),
    "/pastes/{paste}/solution/": (EVERYONE, EVERYONE),
    "/deals/": (EVERYONE, NOBODY),
    "/deals/threecell/": (EVERYONE, NOBODY),
    "/my-game/": (NOBODY, EVERYONE),
    "/deals/threecell/2/": (EVERYONE, EVERYONE),
    "/deals/threecell/2/solution/": (EVERYONE, EVERYONE),
    "/new/": (NOBODY, EVERYONE),
    "/streak/": (EVERYONE, PLAYERS),
    "/streak/freecell/": (EVERYONE, PLAYERS),
    "/daily/": (EVERYONE, EVERYONE),
    "/daily/2024-01-01/": (EVERYONE, EVERYONE),
    "/seasons/": (EVERYONE, NOBODY),
    "/seasons/2024-01/": (EVERYONE, NOBODY),
    "/tournaments/": (EVERYONE, NOBODY),
    "/tournaments/{week}/": (EVERYONE, NOBODY),
    "/tournaments/{week}/1/": (NOBODY, PLAYERS),
    "/puzzles/": (EVERYONE, NOBODY),
    "/puzzles/1/": (EVERYONE, EVERYONE),
    "/puzzles/1/again/": (EVERYONE, EVERYONE),
    "/puzzles/mine/{lost}/": (OWNER, OWNER),
    "/puzzles/mine/{lost}/again/": (OWNER, OWNER),
    "/games/{puzzle}/answer/": (OWNER, OWNER),
    "/games/{puzzle}/why/": (OWNER, OWNER),
    "/matches/": (EVERYONE, EVERYONE),
    "/matches/{match}/": (EVERYONE, EVERYONE),
    "/matches/{match}/progress/": (EVERYONE, NOBODY),
    "/matches/{match}/lifelines/": (NOBODY, NOBODY),
    "/matches/{match}/here/": (NOBODY, OWNER),
    "/matches/{match}/go/": (NOBODY, OWNER),
    "/matches/{match}/close/": (NOBODY, OWNER),
    "/matches/{match}/rematch/": (NOBODY, OWNER),
    "/games/{in_match}/": (OWNER, OWNER),
    "/games/{in_match}/replay/": (NOBODY, NOBODY),
    "/games/{in_match}/compare/": (NOBODY, NOBODY),
    "/games/{in_match}/par/": (NOBODY, NOBODY),
    "/games/{in_match}/review/": (NOBODY, NOBODY),
    "/games/{in_match}/solution/": (NOBODY, NOBODY),
    "/games/{in_match}/board.txt": (NOBODY, NOBODY),
    "/more-games/": (EVERYONE, NOBODY),
    "/rules/penguin/": (EVERYONE, NOBODY),
    "/leaderboards/": (EVERYONE, NOBODY),
    "/players/owner/": (EVERYONE, NOBODY),
    "/players/owner/follow/": (NOBODY, PLAYERS),
    "/players/owner/unfollow/": (NOBODY, PLAYERS),
    "/following/": (EVERYONE, NOBODY),
    "/following/switch/": (NOBODY, PLAYERS),
    "/leagues/": (EVERYONE, PLAYERS),
    "/leagues/{league}/": (EVERYONE, EVERYONE),
    "/leagues/{old_link}/": (MEMBERS, MEMBERS),
    "/leagues/{league}/members/": (MEMBERS, NOBODY),
    "/leagues/{league}/members/{member}/": (OWNER, OWNER),
    "/leagues/{league}/rename/": (NOBODY, OWNER),
    "/leagues/{league}/link/": (NOBODY, OWNER),
    "/leagues/{league}/leave/": (NOBODY, PLAYERS),
    "/settings/": (EVERYONE, EVERYONE),
    "/language/": (EVERYONE, EVERYONE),
    "/how-to-play/": (EVERYONE, NOBODY),
    "/learn/": (EVERYONE, NOBODY),
    "/learn/aces/": (NOBODY, EVERYONE),
    "/guided-game/": (NOBODY, EVERYONE),
    "/guided-game/decline/": (NOBODY, EVERYONE),
    "/about/": (EVERYONE, NOBODY),
    "/decks/traditional/": (EVERYONE, NOBODY),
    "/robots.txt": (EVERYONE, NOBODY),
    "/sitemap.xml": (EVERYONE, NOBODY),
    "/deals/threecell/2/preview.png": (EVERYONE, NOBODY),
    "/games/{open}/preview.png": (EVERYONE, NOBODY),
    "/games/{over}/preview.png": (EVERYONE, NOBODY),
    "/manifest.webmanifest": (EVERYONE, NOBODY),
    "/install/offer/": (EVERYONE, NOBODY),
    "/service-worker.js": (EVERYONE, NOBODY),
    "/offline/": (EVERYONE, NOBODY),
    "/offline/kit/": (EVERYONE, NOBODY),
    "/offline/table/penguin/": (EVERYONE, NOBODY),
    "/offline/games/{mark}/threecell/2/00000000000000/": (OWNER, OWNER),
    "/favicon.ico": (EVERYONE, NOBODY),
    "/healthz": (EVERYONE, NOBODY),
    "/accounts/": (PLAYERS, NOBODY),
    "/accounts/signup/": (EVERYONE, EVERYONE),
    "/accounts/login/": (EVERYONE, EVERYONE),
    "/accounts/logout/": (EVERYONE, EVERYONE),
    "/accounts/inactive/": (EVERYONE, NOBODY),
    "/accounts/email/": (PLAYERS, PLAYERS),
    "/accounts/data/": (PLAYERS, NOBODY),
    "/accounts/delete/": (PLAYERS, PLAYERS),
    "/accounts/password/change/": (PLAYERS, PLAYERS),
    "/accounts/password/reset/": (EVERYONE, EVERYONE),
    "/accounts/password/reset/done/": (EVERYONE, NOBODY),
    "/accounts/password/reset/key/done/": (EVERYONE, NOBODY),
    "/accounts/password/reset/key/1-wrong/": (EVERYONE, EVERYONE),
}


def routes(patterns, prefix=""):
    for each in patterns:
        route = prefix + str(each.pattern).removeprefix("^" if prefix else "")
        yield from routes(each.url_patterns, route) if isinstance(each, URLResolver) else [route]


@pytest.fixture
def site(guest, mailing):
    owner = sign_up("owner")
    Player.objects.create_superuser("staff", password=PASSWORD)
    owner.submit("/streak/")
    over = win(owner)
    owner.submit("/streak/")
    under_way = first_move(owner)
    owner.open(DEAL_1)
    owner.play(STUCK_1)
    lost = owner.command("resign")
    owner.open("/puzzles/")
    owner.open(sample("escape").path)
    games = {"lost": lost, "puzzle": owner.play(sample("escape").wrong)}
    owner.open(DEAL_1)
    games |= {"over": over, "open": under_way, "practice": owner.play("3a")}
    owner.submit("/matches/")
    owner.submit(Match.objects.get().get_absolute_url())
    games["in_match"] = owner.command("resign")
    guest.submit("/solve/", board="3")
    guest.get("/tournaments/")
    names = {name: page.url.split("/")[-2] for name, page in games.items()}
    names |= {"paste": Paste.objects.get().code, "week": Tournament.objects.get().slug}
    names["match"] = Match.objects.get().code
    names["mark"] = mark_of(Owner(Player.objects.get(username="owner").pk))
    owner.submit("/leagues/", name="Office")
    names["old_link"] = League.objects.get().code
    owner.submit(f"/leagues/{names['old_link']}/link/")
    other = sign_up("other")
    other.submit(League.objects.get().get_absolute_url())
    names |= {"league": League.objects.get().code, "member": Player.objects.latest("pk").pk}
    return {
        "guest": guest,
        "owner": owner,
        "other": other,
        "staff": sign_in("staff"),
    }, names


def without_trace(visitor, method, path, fields=None, follow=False, headers=None):
    """A request that leaves the database, and the visitor's cookies, as they were."""
    twin = Visitor()
    twin.client.cookies.load({name: kept.value for name, kept in visitor.client.cookies.items()})
    with transaction.atomic():
        response = twin.request(method, path, fields, headers, follow=follow)
        transaction.set_rollback(True)
    return response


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
