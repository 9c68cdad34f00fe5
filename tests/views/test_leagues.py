"""Making, joining and running a league."""

import json
from datetime import timedelta
from urllib.parse import quote, urlencode

import pytest
import time_machine
from django.utils import timezone

from game.engine.words import isolated
from game.models import League, Match, Membership, Player
from game.services import accounts, limits
from game.services.leagues import members
from game.services.upkeep import pruning
from tests.support.leagues import link_on, named, start
from tests.support.matches import ask_for_a_rematch
from tests.support.players import PASSWORD, sign_in, sign_up

NEW_ACCOUNT = {"username": "Dee", "password1": PASSWORD, "password2": PASSWORD}


@pytest.fixture
def link(ada):
    return start(ada)


@pytest.fixture
def bo(link):
    bo = sign_up("Bo")
    bo.submit(link)
    return bo


def roll():
    return list(Membership.objects.order_by("pk").values_list("player__username", flat=True))


def owner():
    return members.owner_of(League.objects.get()).username


def manage(visitor, link, name, action):
    return visitor.submit(f"{link}members/{named(name).pk}/", action=action)


def test_a_second_tap_makes_no_second_league(ada, link):
    assert start(ada, " Office ") == link
    assert link_on(ada.get(link)) == link
    assert start(ada, "Family") != link
    assert len(ada.get("/leagues/").all(".rounds a")) == 2


def test_a_player_joins_by_the_form_and_never_by_looking(link):
    bo = sign_up("Bo")
    for path in (f"/accounts/login/?next={link}", f"/accounts/signup/?next={link}", link):
        page = bo.get(path)
    assert roll() == ["Ada"]
    assert not page.all("[data-player]")
    for _ in range(2):
        assert bo.submit(page.attribute("form#join", "action")).all("#season")
    assert roll() == ["Ada", "Bo"]


def test_a_guest_is_a_member_once_signed_up_or_in_from_the_link(link, guest):
    sign_up_link, sign_in_link = (a.get("href") for a in guest.get(link).all(".hero a"))
    assert guest.submit(sign_up_link, **NEW_ACCOUNT).all("#season")
    guest.submit("/accounts/logout/")
    Player.objects.create_user("Eve", password=PASSWORD)
    guest.get(link)
    assert guest.submit(sign_in_link, login="Eve", password=PASSWORD).all("#season")
    assert roll() == ["Ada", "Dee", "Eve"]


@pytest.mark.parametrize("route", ["never opened it", "went elsewhere", "days later"])
def test_signing_up_from_anywhere_else_joins_nothing(link, guest, route):
    if route != "never opened it":
        guest.get(link)
    with time_machine.travel(timezone.now() + timedelta(days=2 * (route == "days later"))):
        back = "/about/" if route == "went elsewhere" else link
        guest.submit(f"/accounts/signup/?next={back}", **NEW_ACCOUNT)
    assert named("Dee")
    assert roll() == ["Ada"]


def test_a_clubs_guest_sees_no_member_and_needs_the_code(link, guest, settings):
    assert "Ada runs it" in guest.get(link).text()
    settings.INVITE_CODE = "maple otter lantern"
    page = guest.get(link)
    assert page.text("h1") == "Office"
    assert "Ada" not in page.html
    assert "invite code" in guest.submit(f"/accounts/signup/?next={link}", **NEW_ACCOUNT).alert
    assert roll() == ["Ada"]
    guest.submit("/accounts/signup/", invite=settings.INVITE_CODE, **NEW_ACCOUNT)
    assert roll() == ["Ada", "Dee"]


def test_a_league_is_unlisted(ada, link, guest):
    assert guest.get(link).attribute("meta[name=robots]", "content") == "noindex"
    assert "leagues" not in guest.get("/sitemap.xml").html
    assert "Office" not in guest.get("/players/Ada/").html


def test_a_replaced_link_ends_for_outsiders_and_leads_members_on(ada, bo, link, guest):
    guest.get(link)
    new = link_on(ada.submit(f"{link}link/"))
    assert link_on(ada.submit(f"{link}link/")) == new != link
    assert link_on(bo.get(link)) == new
    assert guest.submit(f"/accounts/signup/?next={link}", **NEW_ACCOUNT).status_code == 404
    assert guest.submit(link).status_code == 404
    assert roll() == ["Ada", "Bo"]
    assert guest.submit(new).all("#season")


def test_removing_a_member_replaces_the_link_unless_the_owner_says_not(ada, bo, link):
    offer = ada.get(ada.get(f"{link}members/").attribute("#members .button", "href"))
    assert offer.attribute("#remove .primary", "value") == "remove"
    start(bo, "Bo's own")
    assert [name.text for name in bo.get(f"{link}members/").all("#members bdi")] == ["Ada", "Bo"]
    League.objects.exclude(name="Office").delete()
    manage(ada, link, "Bo", "remove-only")
    assert roll() == ["Ada"]
    assert bo.submit(link).all("#season")
    new = link_on(manage(ada, link, "Bo", "remove"))
    assert link_on(manage(ada, link, "Bo", "remove")) == new
    assert bo.submit(link).status_code == bo.get(f"{link}members/").status_code == 404
    assert new not in bo.submit(f"{link}leave/").html
    assert manage(ada, link, "Ada", "remove").status_code == 422


def test_handing_over_and_renaming(ada, bo, link):
    assert bo.submit(f"{link}rename/", name="Mine").status_code == 403
    for _ in range(2):
        assert manage(ada, link, "Bo", "hand-over").status_code == 200
    assert ada.submit(f"{link}rename/", name="Mine").status_code == 403
    assert bo.submit(f"{link}rename/", name="Ours").text("h1") == "Ours"
    refusal = bo.submit(f"{link}rename/", name="x" * 41)
    assert "up to 40 characters" in refusal.alert
    assert refusal.attribute("#league-name", "value") == "x" * 41


@pytest.mark.parametrize("way", ["leaves", "is deleted"])
def test_the_league_outlasts_its_owner_and_goes_with_its_last_member(ada, bo, link, way):
    sign_up("Cy").submit(link)
    for name, heir in (("Ada", "Bo"), ("Bo", "Cy"), ("Cy", None)):
        if way == "leaves":
            sign_in(name).submit(f"{link}leave/")
        else:
            accounts.delete(named(name))
        assert heir is None or Membership.objects.get(is_owner=True).player.username == heir
    assert not League.objects.exists()


def test_a_member_stands_in_for_a_deactivated_owner(bo, link):
    Player.objects.filter(username="Ada").update(is_active=False)
    page = bo.submit(f"{link}rename/", name="Ours")
    assert page.text("h1") == "Ours"
    assert "Ada" not in page.html
    Player.objects.update(is_active=True)
    assert owner() == "Ada"


def test_limits_are_stated(ada, bo, link, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 2)
    monkeypatch.setattr(members, "MOST_LEAGUES", 1)
    cy = sign_up("Cy")
    assert "room for 2 members" in cy.submit(link).alert
    assert "up to 1 league." in bo.submit(start(cy, "Cy's")).alert
    assert "up to 1 league." in bo.submit("/leagues/", name="More").alert
    assert bo.submit(link).all("#season")
    monkeypatch.setitem(limits.MOST, limits.STORAGE, 0)
    assert ada.submit("/leagues/", name="More").status_code == 429


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ('<b>R&D</b> "1"', '<b>R&D</b> "1"'),
        ("عائلة\u202e 家族\n👨\u200d👩\u200d👧", "عائلة 家族 👨\u200d👩\u200d👧"),
    ],
)
def test_a_name_stays_text(ada, guest, typed, shown):
    link = start(ada, typed)
    page = guest.get(link)
    assert page.text("h1 bdi") == shown
    assert page.text("title").startswith(isolated(shown))
    assert page.attribute("[property='og:title']", "content").startswith(isolated(shown))
    assert ada.get("/today/").text(".among bdi") == shown
    assert json.loads(ada.get("/accounts/data/").html)["leagues"][0]["name"] == shown


@pytest.mark.parametrize("name", ["", " \u200b\u3164\u2800", "x" * 41, "x" + "\u0301" * 12])
def test_an_unfit_name_is_refused(ada, name):
    page = ada.submit("/leagues/", name=name)
    assert (page.status_code, bool(page.alert)) == (422, True)
    assert not League.objects.exists()


def test_staff_hide_a_name_everywhere_and_renaming_does_not_undo_it(ada, link, guest):
    Player.objects.create_superuser("staff", password=PASSWORD)
    staff, league = sign_in("staff"), League.objects.get()
    staff.submit("/admin/game/league/", action="hide", _selected_action=league.pk)
    assert league.secret not in staff.get(f"/admin/game/league/{league.pk}/change/").html
    ada.submit(f"{link}rename/", name="Office 2")
    for path in (link, f"{link}members/", "/leagues/", "/today/", "/accounts/data/"):
        assert "Office" not in ada.get(path).html + guest.get(path).html, path
    staff.submit("/admin/game/league/", action="show", _selected_action=league.pk)
    assert guest.get(link).text("h1") == "Office 2"


def test_a_members_match_is_on_the_others_hubs_until_they_join(ada, bo, link):
    fields, cy = bo.get(link).fields("#league-match"), sign_up("Cy")
    assert "Only a league's members" in cy.submit("/matches/", **fields).alert
    bo.submit("/matches/", **fields)
    address = Match.objects.get().get_absolute_url()
    for path in ("/today/", link):
        assert ada.get(path).attribute(".league-matches a", "href") == address
    assert address not in cy.get("/today/").html
    ada.submit(address)
    assert not ada.get("/today/").all(".league-matches")
    for visitor in (ada, bo):
        visitor.submit(f"{link}leave/")
    assert Match.objects.get().league is None


def test_a_members_rematch_is_shown_to_the_league_and_an_outsiders_is_not(ada, bo, link, guest):
    bo.submit("/matches/", **bo.get(link).fields("#league-match"))
    first, cy = Match.objects.get().get_absolute_url(), sign_up("Cy")
    for visitor in (ada, guest):
        visitor.submit(first)
    cy.submit(link)
    second = ask_for_a_rematch(bo, first)
    for visitor in (ada, cy):  # one has a seat kept
        for path in ("/today/", link):
            page = visitor.get(path)
            assert page.attribute(".league-matches a", "href") == second
            assert "Bo wants a rematch" in page.text(".league-matches")
    assert ask_for_a_rematch(guest, second) not in cy.get("/today/").html


@pytest.mark.parametrize("odd", ["\x00", "9" * 30, "-1", "é" * 3000])
def test_odd_input_gets_an_answer(ada, bo, link, odd):
    for path in (link, f"{link}members/", "/seasons/", "/today/"):
        assert ada.get(f"{path}?{urlencode({'page': odd, 'among': odd})}").status_code == 200
    member = f"{link}members/{'9' * 30}/"
    for path in ("/leagues/", f"{link}rename/", "/matches/", "/following/switch/", member):
        assert ada.submit(path, name=odd, league=odd, among=odd, action=odd).status_code < 500
    for action in ("remove", "hand-over"):
        assert ada.submit(member, action=action).status_code < 500
    for path in (member, f"/seasons/{quote(odd)}/", f"/leagues/{quote(odd)}/"):
        assert ada.get(path).status_code < 500


def test_pruning_leaves_an_idle_league_alone(bo):
    with time_machine.travel(timezone.now() + timedelta(days=900)):
        pruning.prune(3, pastes=True)
    assert roll() == ["Ada", "Bo"]
