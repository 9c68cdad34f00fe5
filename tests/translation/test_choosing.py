"""Which language a visitor gets, and how search engines find the others."""

from urllib.parse import urlsplit

import pytest

from tests.support.players import sign_in, sign_up
from tests.support.visitor import Visitor


def language_of(visitor, path="/about/", accepted=""):
    page = visitor.get(path, headers={"Accept-Language": accepted})
    assert page.response["Content-Language"] == page.attribute("html", "lang")
    assert "Accept-Language" in page.response["Vary"]
    return page.attribute("html", "lang")


@pytest.mark.parametrize(
    ("accepted", "expected"),
    [
        ("", "en"),
        ("en-US,de;q=0.8", "en"),
        ("de-AT", "de"),
        ("it,fr;q=0.7,en;q=0.3", "fr"),
        ("es-419", "es"),
        ("pt-PT", "pt-br"),
        ("zh-CN", "zh-hans"),
        ("ja", "ja"),
        ("tlh, ;;", "en"),
    ],
)
def test_the_browser_chooses_at_first(db, accepted, expected):
    assert language_of(Visitor(), accepted=accepted) == expected


def test_a_guest_overrides_it_and_returns_to_their_page(db):
    guest = Visitor()
    picker = guest.get("/about/").attribute("#site-menu .language", "href")
    names = [button.text for button in guest.get(picker).all("#language button")]
    assert {"Deutsch", "日本語", "English"} < set(names)
    page = guest.submit(picker, language="ja")
    assert page.response.request["PATH_INFO"] == "/about/"
    for path in ("/about/", "/about/?lang=fr", "/nowhere/"):
        assert language_of(guest, path, accepted="de") == "ja"


def test_an_unknown_choice_changes_nothing_and_no_choice_leads_off_the_site(db):
    guest = Visitor()
    assert guest.submit("/language/", language="xx").status_code == 422
    assert language_of(guest) == "en"
    reply = guest.request(
        "post", "/language/?next=//example.com/", {"language": "de"}, follow=False
    )
    assert reply.url == "/"


def test_an_account_carries_its_language_to_each_device(db):
    sign_up("Ada").submit("/language/", language="fr")
    assert language_of(sign_in("Ada"), accepted="de") == "fr"


def test_a_guests_choice_becomes_their_accounts(db):
    guest = Visitor()
    guest.submit("/language/", language="es")
    sign_up("Ada", guest)
    assert language_of(sign_in("Ada")) == "es"


def test_search_engines_find_each_language_at_an_address_of_its_own(db, settings):
    links = Visitor().get("/rules/penguin/").all("link[rel=alternate]")
    addresses = {link.get("hreflang"): link.get("href") for link in links}
    assert addresses.pop("x-default") == "http://testserver/rules/penguin/"
    assert set(addresses) == set(dict(settings.LANGUAGES))
    for code, address in addresses.items():
        page = Visitor().get(address)
        assert page.attribute("html", "lang") == code
        assert page.attribute("[rel=canonical]", "href") == address
        assert not page.all("[name=robots]")
    robots = Visitor().request("get", "/robots.txt").text
    assert "Allow: /rules/*/?lang=\n" in robots
    assert "Allow: /about/?lang=\n" in robots


def test_a_links_language_lasts_through_the_visit(db):
    guest = Visitor()
    guest.get("/about/?lang=de")
    assert language_of(guest, "/learn/", accepted="fr") == "de"


def test_the_manifest_follows_the_page_though_it_is_fetched_with_no_cookie(db):
    guest = Visitor()
    guest.submit("/language/", language="de")
    address = urlsplit(guest.get("/about/").attribute("[rel=manifest]", "href"))
    manifest = Visitor().request("get", address.geturl(), headers={"Accept-Language": "fr"})
    assert manifest.json()["lang"] == "de"


def test_what_is_kept_offline_goes_out_of_date_with_the_language(db):
    guest = Visitor()
    before = guest.get("/about/").attribute("html", "data-choices")
    guest.submit("/language/", language="de")
    assert guest.get("/about/").attribute("html", "data-choices") != before
    assert 'lang=\\"de\\"' in guest.request("get", "/service-worker.js").text
