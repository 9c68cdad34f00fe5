import pytest

from game.engine.games import GAMES, NAMED
from game.models import Game
from game.solver.survey import survey_of
from tests.support.players import ranked, streaks_of, win

HUNTABLE = [key for key, rules in GAMES.items() if survey_of(rules).is_huntable]
PRACTICE_ONLY = [key for key in GAMES if key not in HUNTABLE]


@pytest.mark.thorough
@pytest.mark.parametrize("key", HUNTABLE)
def test_a_won_game_of_each(guest, key):
    assert guest.get(f"/rules/{key}/").text("h1") == GAMES[key].name
    page = guest.submit("/new/", rules=key)
    assert len(page.piles) == GAMES[key].columns + GAMES[key].cells + 4
    win(guest, GAMES[key])


@pytest.mark.thorough
@pytest.mark.parametrize("key", PRACTICE_ONLY)
def test_the_tightest_sizes_are_practice_only_and_say_why(ada, key):
    for path in (f"/rules/{key}/", f"/streak/{key}/", f"/leaderboards/?rules={key}"):
        assert "practice only" in ada.open(path).text()
        assert not ada.page.all("#start")
    assert "too rare" in ada.submit(f"/streak/{key}/").alert
    assert ada.submit("/new/", rules=key).status in ("playing", "stuck")
    assert not Game.objects.exists()


@pytest.mark.thorough
@pytest.mark.parametrize("rules", NAMED[1:], ids=lambda rules: rules.key)
def test_each_game_has_its_own_streak_hints_and_review(ada, rules):
    threecell = ada.submit("/streak/").url
    ada.submit("/new/", rules=rules.key)
    url = win(ada, rules).url
    assert "Par is" in ada.get(f"{url}review/").text()
    assert ranked(ada.get(f"/leaderboards/?rules={rules.key}")) == [(1, "Ada")]
    assert ranked(ada.get("/leaderboards/")) == []
    assert streaks_of(ada, "Ada") == (0, 0, 0, 0)
    assert ada.open("/streak/").url == threecell

    ada.submit(f"{url}replay/", move=0)
    while ada.page.status == "playing":
        ada.play(ada.command("hint").attribute("[data-hint]", "data-hint"))
    assert ada.page.status == "won"


def test_more_games_gives_each_share_and_sample(guest):
    page = guest.get("/more-games/")
    assert len(page.all(".sizes a")) == 70
    assert page.text().count("winnable in 5,000 deals") == len(NAMED)


def test_8x4_is_freecell_and_the_front_door_stays_threecell(guest):
    assert guest.open("/deals/8x4/1/").attribute("#board", "action") == "/deals/freecell/1/"
    guest.submit("/new/", rules="penguin")
    assert "ThreeCell" in guest.open().text("[data-part=title]")
