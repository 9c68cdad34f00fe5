"""Accounts, mail, settings and error pages follow their reader. Logs and downloads don't."""

import pytest
from django.core import mail
from django.test import Client
from lxml.html import tostring

from game.models import Player
from game.services import limits
from tests.support.players import sign_up
from tests.translation.pseudo import CODE, IN_PSEUDO, pseudo_locale, unmarked_in, widened

SUBJECT = "Reset your %(site)s password"


@pytest.fixture(autouse=True)
def _pseudo(db):
    with pseudo_locale():
        yield


@pytest.mark.parametrize(
    ("chosen", "asked_in", "is_translated"),
    [
        (CODE, "en", True),
        ("en", CODE, False),
        ("", CODE, True),
        ("gone", CODE, True),
        ("", "en", False),
    ],
)
def test_mail_is_in_the_players_language_or_else_the_requests(
    guest, mailing, chosen, asked_in, is_translated
):
    sign_up("Bo", email="bo@example.org")
    Player.objects.update(preferences={"language": chosen})
    headers = {"Accept-Language": asked_in}
    guest.request("post", "/accounts/password/reset/", {"email": "bo@example.org"}, headers)
    [sent] = mail.outbox
    worded = widened if is_translated else str
    assert sent.subject == worded(SUBJECT) % {"site": "ThreeCell"}
    assert worded("Choose a new one here:") in sent.body
    assert "/accounts/password/reset/key/" in sent.body


@pytest.mark.parametrize(
    "path",
    [
        "/accounts/",
        "/accounts/email/",
        "/accounts/delete/",
        "/accounts/password/change/",
        "/settings/",
        "/nowhere/",
    ],
)
def test_no_label_is_left_to_a_fields_name(ada, path):
    page = ada.get(path, headers=IN_PSEUDO)
    for option in page.all("#id_time_zone option")[1:]:  # places keep their standard names
        option.drop_tree()
    assert unmarked_in(tostring(page.all("main .narrow, #settings")[0], encoding="unicode")) == []


def test_the_sites_name_stays_text(guest, settings):
    settings.SITE_NAME, settings.INVITE_CODE = "<b>&'\"", "three unrelated words"
    page = guest.get("/accounts/signup/")
    assert page.text("h1") == "Join <b>&'\""
    assert "join <b>&'\"." in page.attribute("meta[name=description]", "content")


def test_a_limit_is_told_in_the_readers_language(ada):
    for _ in range(limits.MOST[limits.DOWNLOADS]):
        ada.get("/accounts/data/")
    refused = ada.get("/accounts/data/", headers=IN_PSEUDO)
    assert widened("a lot of downloads") in refused.alert
    assert unmarked_in(refused.alert) == []


def test_the_download_is_the_same_in_every_language(ada):
    ada.submit("/new/", rules="threecell")
    english = ada.get("/accounts/data/").html
    assert "withheld" in english
    assert ada.get("/accounts/data/", headers=IN_PSEUDO).html == english


def test_a_refused_post_is_logged_in_english(caplog):
    refused = Client(enforce_csrf_checks=True).post("/settings/", headers=IN_PSEUDO)
    assert widened("without cookies") in refused.content.decode()
    assert "it came without our cookie" in caplog.text
