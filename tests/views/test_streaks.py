import pytest

from game.models import Deal, Game
from game.solver import runtime
from tests.support.players import first_move, ranked, sign_in, streaks_of, win
from tests.support.positions import DEAL_1
from tests.support.visitor import Visitor


@pytest.fixture
def on_two(ada):
    """Ada has two clean wins, and one move made in her third game."""
    for _ in range(2):
        ada.submit("/streak/")
        win(ada)
    ada.submit("/new/")
    first_move(ada)
    return ada


def test_no_card_shows_before_start(ada):
    for path in ("/", "/streak/"):
        page = ada.open(path)
        assert page.all("form#start")
        assert not page.all("[data-card]")
    assert not Deal.objects.exists()


def test_one_secret_open_game_that_resumes_anywhere(ada):
    page = ada.submit("/streak/")
    assert Game.objects.get().deal.number is None
    assert "At stake: 0 wins" in page.text()
    assert ada.submit("/streak/").url == ada.submit("/new/").url == page.url
    assert sign_in("ada").open("/").piles == page.piles


def test_guests_are_asked_to_sign_in(guest):
    assert guest.submit("/streak/").all("[name=login]")
    assert not Game.objects.exists()


def test_wins_add_up_and_rank(on_two):
    assert "At stake: 2 wins · 2 no-undo" in on_two.page.text()
    assert "Streak 3" in win(on_two).text()
    assert streaks_of(Visitor(), "Ada") == (3, 3, 3, 3)
    for board in ("wins", "best_wins", "clean_wins", "best_clean_wins", "month"):
        page = Visitor().get(f"/leaderboards/?board={board}")
        assert ranked(page) == [(1, "Ada")]
        assert page.text("[data-player] .figure") == "3"
    assert len(on_two.get("/players/Ada/").all(".chart circle")) == 3


@pytest.mark.parametrize(
    ("command", "cost", "after"),
    [
        ("undo", "This ends your no-undo streak of 2.", (2, 2, 0, 2)),
        ("restart", "This ends your no-undo streak of 2.", (2, 2, 0, 2)),
        ("resign", "This ends your win streak of 2 and your no-undo streak of 2.", (0, 2, 0, 2)),
        ("hint", "This ends your win streak of 2 and your no-undo streak of 2.", (0, 2, 0, 2)),
    ],
)
def test_each_cost_is_named_first(on_two, command, cost, after):
    before = list(Game.objects.order_by("id").values())
    asked = on_two.command(command)
    assert cost in asked.alert
    assert not asked.all("[data-hint]")
    assert "confirm" not in asked.fields()
    assert list(Game.objects.order_by("id").values()) == before
    assert on_two.command(command, confirm="yes").status_code == 200
    assert streaks_of(on_two, "Ada") == after


def test_asking_works_without_javascript(on_two):
    url, version = on_two.page.url, on_two.page.version
    assert "no-undo streak of 2" in on_two.submit(url, version=version, command="undo").alert
    assert on_two.submit(url, version=version, confirmed="undo").version == version + 1


def test_a_win_with_undo_counts_but_not_as_clean(on_two):
    on_two.command("undo", confirm="yes")
    first_move(on_two)
    assert on_two.command("undo").status_code == 200
    win(on_two)
    assert streaks_of(on_two, "Ada") == (3, 3, 0, 2)


def test_after_a_hint_the_game_is_practice(on_two):
    assert "Practice" in on_two.command("hint", confirm="yes").text()
    assert on_two.command("hint").status_code == 200
    win(on_two)
    assert streaks_of(on_two, "Ada") == (0, 2, 0, 2)
    assert on_two.open("/streak/").all("#start")


def test_an_unknown_hint_costs_nothing(on_two, monkeypatch):
    monkeypatch.setattr(runtime, "MAX_NODES", 20)
    assert on_two.command("hint", confirm="yes").all("[data-hint=unknown]")
    assert streaks_of(on_two, "Ada") == (2, 2, 2, 2)


def test_practice_and_the_daily_cost_nothing(on_two):
    streak_game = on_two.page.url
    assert "Practice" in on_two.submit("/new/", practice="").text("[data-part=title]")
    on_two.open(DEAL_1)
    assert on_two.command("resign").status == "resigned"
    on_two.submit("/daily/")
    on_two.command("resign", confirm="yes")
    assert streaks_of(on_two, "Ada") == (2, 2, 2, 2)
    assert on_two.open("/streak/").url == streak_game


def test_an_open_streak_game_gives_nothing_away(on_two):
    url = on_two.page.url
    for visitor in (on_two, Visitor()):
        for page in ("review/", "solution/", "replay/"):
            assert visitor.get(url + page).status_code == 403
            assert visitor.submit(url + page, move=0).status_code in (403, 405)
    assert not Visitor().get(url).all("[data-card]")
    assert "layout" not in on_two.client.get("/accounts/data/").json()["games"][-1]


def test_only_its_player_gets_a_link_to_a_game_that_goes_on_after_a_hint(ada, guest):
    link = f"a[href='{ada.submit('/streak/').url}']"
    ada.command("hint", confirm="yes")
    assert "Took a hint" in guest.get("/players/Ada/").text(".history")
    assert [len(each.get("/players/Ada/").all(link)) for each in (ada, guest)] == [1, 0]
