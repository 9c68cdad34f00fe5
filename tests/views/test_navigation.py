"""One menu reaches everything, and it follows My game."""

import pytest

from tests.support.positions import DEAL_1

EVERYTHING = {
    *(
        "/",
        "/today/",
        "/daily/",
        "/streak/",
        "/puzzles/",
        "/tournaments/",
        "/matches/",
        "/leagues/",
    ),
    *("/leaderboards/", "/stats/", "/settings/", "/learn/", "/how-to-play/", "/solve/"),
    *("/more-games/", "/about/", "/seasons/", "/language/"),
}


def links(page, selector):
    return [link.get("href").partition("?")[0] for link in page.all(selector)]


@pytest.mark.parametrize("path", [DEAL_1, "/about/", "/nowhere/"])
def test_the_menu_reaches_everything_and_only_the_habits_stand_outside_it(guest, path):
    page = guest.get(path)
    assert set(links(page, "#site-menu a")) == {*EVERYTHING, "/accounts/login/"}
    assert links(page, ".habits a") == ["/daily/", "/streak/"]


def test_a_players_menu_adds_their_own_pages(ada):
    own = set(links(ada.get("/about/"), "#site-menu a")) - EVERYTHING
    assert own == {"/players/Ada/", "/following/", "/accounts/", "/deals/threecell/"}


def test_the_streak_and_the_rankings_follow_my_game(guest):
    guest.submit("/my-game/", rules="freecell")
    page = guest.get("/leaderboards/")
    assert links(page, ".habits a") == ["/daily/", "/streak/freecell/"]
    assert page.text("#choose-game") == "FreeCell"
    assert guest.get("/leaderboards/?rules=threecell").text("#choose-game") == "ThreeCell"


def test_my_game_leads_a_player_to_its_cards_and_not_to_home(ada):
    ada.submit("/my-game/", rules="freecell")
    (link,) = (each for each in ada.get("/about/").all("#site-menu a") if each.text == "My game")
    assert "FreeCell #" in ada.open(link.get("href")).text("[data-part=title]")
