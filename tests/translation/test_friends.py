"""Matches and leagues in the reader's language, with people's own names left as they are."""

from itertools import product

import pytest
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import translation

from game.models import Owner, Seat
from game.models.match import MOST_SEATS
from game.models.names import validate_name
from game.models.nicknames import NICKNAMES, SPARES, for_reader
from game.modes.match import progress
from game.modes.match.nicknames import nickname_for
from tests.support import leagues
from tests.support.matches import join, make_match
from tests.support.players import sign_up, win
from tests.translation.pseudo import CODE, IN_PSEUDO, pseudo_locale, unmarked_in, widened

RELEASED_MANNERS = """Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Eager Gentle Happy
    Jolly Keen Kind Lively Lucky Mellow Merry Nimble Plucky Quick Sunny Witty"""
RELEASED_ANIMALS = """Badger Bear Crane Dolphin Falcon Finch Fox Gecko Hare Heron Koala Lark
    Lynx Marten Otter Owl Panda Puffin Robin Seal Swan Tiger Whale Wren"""
RELEASED = [" ".join(each) for each in product(RELEASED_MANNERS.split(), RELEASED_ANIMALS.split())]


@pytest.fixture(autouse=True)
def pseudo():
    with pseudo_locale():
        yield


def is_a_players_name(name):
    try:
        validate_name(name)
    except ValidationError:
        return False
    return True


@pytest.mark.parametrize("language", [CODE, *dict(settings.LANGUAGES)])
def test_no_nickname_reads_as_another_or_as_a_player(language):
    with translation.override(language):
        names = {for_reader(name) for name in RELEASED}
    assert len(names) == len(RELEASED)
    assert not [name for name in names if is_a_players_name(name)]


def test_every_released_nickname_follows_the_reader_and_keeps_its_english():
    assert [for_reader(name) for name in RELEASED] == RELEASED
    with translation.override(CODE):
        assert unmarked_in(" ".join(map(for_reader, RELEASED))) == []


def test_a_full_match_has_whole_names_and_a_long_series_still_has_enough():
    taken = []
    for number in range(len(NICKNAMES) + 2):
        taken.append(nickname_for(Owner(guest=f"guest {number}"), taken))
    assert set(taken[:MOST_SEATS]) <= set(NICKNAMES)
    assert len(set(taken)) == len(taken)


def test_a_stored_nickname_is_translated_and_a_typed_name_is_not(guest):
    host = sign_up("Badger")
    match = make_match(host)
    join(guest, match)
    replay = f"{win(guest).url}replay/"
    whole, number = SPARES["Amber Badger"]
    Seat.objects.filter(player=None).update(nickname="Amber Badger")
    host.submit(f"{match}close/")
    theirs = f"{widened(whole)} {number}"

    page = host.get(match, headers=IN_PSEUDO)
    rows = [(row.get("data-player"), row[1][0].text_content()) for row in page.all("[data-player]")]
    assert rows == [("Amber Badger", theirs), ("Badger", "Badger")]
    assert theirs in host.get("/matches/", headers=IN_PSEUDO).text(".rounds")
    assert theirs in host.get(replay, headers=IN_PSEUDO).text(".byline")
    assert "Amber Badger takes it!" in host.get(match).text()


def test_those_who_share_a_reading_of_a_race_each_get_their_own_language(guest, monkeypatch):
    monkeypatch.setattr(progress, "FRESH_SECONDS", 3600)
    match = make_match(guest, live="yes")
    nickname = Seat.objects.get().nickname
    english, other = (
        guest.get(match, headers=headers).attribute("div[data-polls]", "hx-get")
        for headers in (None, IN_PSEUDO)
    )
    assert guest.get(english).text(".runners") == nickname
    assert guest.get(other, headers=IN_PSEUDO).text(".runners") == widened(nickname)
    assert guest.get(english).text(".runners") == nickname
    after_a_change = guest.get(english, headers=IN_PSEUDO).response
    assert "match-moved-on" in after_a_change["HX-Trigger"]


@pytest.mark.parametrize("name", ["سلمى", "נועה"])
def test_a_name_that_reads_right_to_left_is_isolated(guest, name):
    alone = f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}"
    host = sign_up(name)
    match = make_match(host)
    page = guest.get(match)
    assert f"<bdi>{name}</bdi> wants a game" in page.html
    assert page.text("title").startswith(f"{alone}'s ThreeCell match")
    join(guest, match)
    assert f"Match with {alone}" in guest.get("/matches/").text(".rounds")

    join(host, match)
    won = win(host).url.strip("/").rpartition("/")[2]
    guest.command("resign")
    host.submit(f"{match}close/")
    challenge = host.submit("/matches/", beat=won)
    # What a chat shows of a shared link.
    assert f"{alone}'s" in challenge.attribute("[property='og:title']", "content")
    assert challenge.attribute("[property='og:description']", "content").startswith(alone)
    assert guest.get(leagues.start(host, name)).text("title").startswith(alone)


def test_a_leagues_name_stays_text(ada):
    name = "<b>&'\""
    link = leagues.start(ada, name)
    bo = sign_up("Bo")
    page = bo.submit(link)
    assert page.text("title").startswith(name)
    assert f"Welcome to {name}!" in page.text("body")
    among = page.attribute("#league-match [name=league]", "value")
    assert f"The members of {name}." in bo.get(f"/seasons/?among=league-{among}").text()
