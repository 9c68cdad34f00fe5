"""A site with an invite code, and one with a name. test_access.py tries every route as a guest."""

from datetime import timedelta
from email.utils import parseaddr

import pytest
from django.utils import timezone

from game.models import Allowance, Player
from game.services import invites, limits
from tests.support.players import PASSWORD, ranked, sign_in, sign_up, win
from tests.support.positions import DEAL_1
from tests.support.visitor import Visitor
from threecell_site import environment
from threecell_site.errors import StartupError

CODE = "Maple-Otter café & 7"
NAME = 'Tom & Jo\'s <b>"Club"'


@pytest.fixture
def club(guest, settings):
    settings.INVITE_CODE = CODE


def browser(number):
    visitor = Visitor()
    visitor.get("/accounts/signup/")
    visitor.client.defaults["REMOTE_ADDR"] = f"192.0.2.{number}"
    return visitor


def try_code(visitor, code, name="Ada"):
    return sign_up(name, visitor, invite=code).page


@pytest.mark.parametrize("code", ["", "maple", f"{CODE}7", "?", "/accounts/signup/?invite="])
def test_sign_up_needs_the_code(club, code):
    page = sign_up("Ada", invite=code).page
    assert "invite code" in page.alert
    assert page.attribute("[name=username]", "value") == "Ada"
    assert not Player.objects.exists()


@pytest.mark.parametrize(
    "typed",
    [
        CODE,
        " maple otter cafe 7\n",
        "“MAPLE\u2013OTTER CAFE\u0301 & 7”.",
        "\uff4daple\u00a0otter\u200bcafé\uff17",
        "https://cards.example.org/accounts/signup/?invite=Maple-Otter+caf%C3%A9+%26+7&utm=chat",
    ],
)
def test_a_code_works_as_people_type_it(club, typed):
    sign_up("Ada", invite=typed)
    assert Player.objects.exists()


def test_an_open_site_asks_for_no_code(guest):
    assert not guest.get("/accounts/signup/?invite=old").all("[name=invite]")


def test_sign_up_tells_a_stranger_no_members_name(club):
    sign_up("Ada", invite=CODE)
    assert len(sign_up("Ada", invite="wrong").page.all("[role=alert]")) == 1
    assert "taken" in sign_up("Ada", invite=CODE).page.alert


def test_staff_find_a_link_that_leaves_the_code_in_no_address(club):
    Player.objects.create_superuser("staff", password=PASSWORD)
    link = sign_in("staff").get("/accounts/").attribute("#share-link", "value")
    assert "Otter" not in sign_up("Bo", invite=CODE).get("/accounts/").html

    visitor = Visitor()
    reply = visitor.request("get", f"{link}&next=/streak/", follow=False)
    assert reply.url == "/accounts/signup/?next=%2Fstreak%2F"
    visitor.get("/today/")  # they look round first
    page = visitor.get(reply.url)
    assert page.html.count("Otter") == 1
    try_code(visitor, page.attribute("[name=invite]", "value"))
    assert Player.objects.filter(username="Ada").exists()
    visitor.submit("/accounts/logout/")
    assert "Otter" not in visitor.get("/accounts/signup/").html


def test_a_link_is_no_way_to_guess(club):
    right, wrong = (Visitor().get(path) for path in (invites.path(), "/accounts/signup/?invite=x"))
    assert (right.status_code, right.text()) == (wrong.status_code, wrong.text())


def test_one_browser_runs_out_of_guesses_and_the_class_does_not(club, settings):
    settings.RATE_LIMITS = False
    settings.ACCOUNT_RATE_LIMITS = settings.ACCOUNT_RATE_LIMITS | {"signup": None}
    fumbler = browser(1)
    statuses = [try_code(fumbler, "wrong").status_code for _ in range(limits.MOST[limits.GUESSES])]
    assert statuses.count(200) == limits.MOST[limits.OWN_GUESSES]
    page = try_code(fumbler, CODE)
    assert (page.status_code, "10 minutes" in page.alert) == (429, True)
    for number in range(40):
        pupil = browser(1)
        form = {"username": f"pupil{number}", "password1": PASSWORD, "password2": PASSWORD}
        for code in ("a slip", "another", CODE):
            pupil.request("post", "/accounts/signup/", form | {"invite": code}, follow=False)
    assert Player.objects.count() == 40


def test_an_address_runs_out_of_guesses_for_a_while(club, settings, monkeypatch):
    settings.RATE_LIMITS = False
    monkeypatch.setitem(limits.MOST, limits.GUESSES, 3)
    statuses = [try_code(browser(1), code).status_code for code in ("a", "b", "c", "d", CODE)]
    assert statuses == [200, 200, 200, 429, 429]
    try_code(browser(2), CODE, "Elsewhere")
    Allowance.objects.update(renews_at=timezone.now() - timedelta(seconds=1))
    try_code(browser(1), CODE, "Later")
    assert Player.objects.count() == 2


def test_a_guest_plays_but_learns_no_members_result(club, guest):
    ada = sign_up("Ada", invite=CODE)
    for visitor in (ada, guest):
        visitor.submit("/daily/")
        win(visitor)
    assert ranked(ada.get("/daily/")) == [(1, "Ada")]
    page = guest.get("/daily/")
    assert "Rankings are for our members" in page.text()
    assert "Good enough for" not in page.text()
    assert "still open" not in Visitor().get("/today/").text()
    assert guest.open(DEAL_1).piles


@pytest.mark.parametrize("path", ["/leaderboards/", "/players/Ada/", "/players/No/", "/following/"])
def test_members_pages_ask_a_guest_to_sign_in(club, guest, path):
    sign_up("Ada", invite=CODE)
    assert guest.request("get", path, follow=False).url == f"/accounts/login/?next={path}"
    assert path.encode() not in guest.request("get", "/sitemap.xml").content


@pytest.mark.parametrize("code", ["sesame", "aaaaabbbbbb", "Password 123", "oak-street-cards"])
def test_the_operator_is_told_of_a_weak_code(guest, settings, caplog, code):
    settings.INVITE_CODE, settings.SITE_NAME = code, "Oak Street Cards"
    guest.get("/about/")
    assert "easy to guess" in caplog.text
    assert code not in caplog.text
    assert invites.check()


def test_a_good_code_draws_no_warning(club):
    assert not invites.check()


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("NAME", "two\nlines"),
        ("NAME", "x" * 61),
        ("INVITE_CODE", "-!-"),
        ("INVITE_CODE", "x" * 101),
    ],
)
def test_a_wrong_value_is_refused_by_name(monkeypatch, variable, value):
    monkeypatch.setenv(f"THREECELL_{variable}", value)
    read = environment.site_name if variable == "NAME" else environment.invite_code
    with pytest.raises(StartupError, match=variable):
        read()


@pytest.mark.parametrize("path", ["/", DEAL_1, "/today/", "/accounts/login/", "/nowhere/"])
def test_pages_carry_the_sites_name_as_text(guest, settings, path):
    settings.SITE_NAME = NAME
    page = guest.get(path)
    assert NAME in page.text("title")
    assert page.text(".brand") == page.attribute(".brand", "aria-label") == NAME
    assert page.attribute("[property='og:site_name']", "content") in (NAME, None)
    assert '<b>"Club' not in page.html


def test_the_name_reaches_the_manifest_and_the_offline_page(guest, settings):
    settings.SITE_NAME = "Oak Street"
    assert guest.request("get", "/manifest.webmanifest").json()["name"] == "Oak Street"
    assert b"Oak Street" in guest.request("get", "/service-worker.js").content
    assert guest.get("/rules/threecell/").text("h1") == "ThreeCell"


def test_the_name_reaches_mail(guest, settings, mailing, mailoutbox, monkeypatch):
    settings.SITE_NAME = NAME
    sign_up("Ada", email="ada@example.org")
    guest.submit("/accounts/password/reset/", email="ada@example.org")
    assert NAME in mailoutbox[0].subject
    assert NAME in mailoutbox[0].body
    monkeypatch.setenv("THREECELL_NAME", NAME)
    assert parseaddr(environment.mail(None).sender) == (NAME, "noreply@localhost")
