"""A cost that was agreed to on one device counts, though the game moved on at another."""

import pytest

from game.models import Game, Player, Standing
from game.services.commands import Command
from game.services.play import late_costs
from game.services.rankings import standings
from game.services.records import logbooks
from game.services.records.milestones import Count
from game.services.upkeep.auditing import disagreements
from tests.support.players import first_move, ranked, streaks_of, win, winning_line


@pytest.fixture
def left_behind(ada):
    """A board one move into Ada's second streak game."""
    ada.submit("/streak/")
    win(ada)
    ada.submit("/streak/")
    return first_move(ada)


def assert_all_agree():
    def places():
        return sorted(Standing.objects.values_list("board", "value"))

    before = places()
    standings.rebuild(Player.objects.get().pk)
    assert (places(), list(disagreements())) == (before, [])


@pytest.mark.parametrize(
    ("command", "go_on", "streaks"),
    [
        ("undo", first_move, (1, 1, 0, 1)),
        ("restart", win, (2, 2, 0, 1)),
        ("resign", first_move, (0, 1, 0, 1)),
        ("resign", win, (0, 1, 0, 1)),
    ],
)
def test_it_lands_once(ada, left_behind, command, go_on, streaks):
    version = go_on(ada).version
    for _ in range(2):
        reply = ada.post(left_behind, plays=f"{command}!")
        assert (reply.status_code, reply.version) == (409, version + 1)
    assert streaks_of(ada, "Ada") == streaks
    assert "after a hint" not in ada.get("/players/Ada/").text()
    assert_all_agree()


def test_later_games_and_statistics_follow(ada, left_behind, monkeypatch):
    monkeypatch.setattr(logbooks, "SETTLING", logbooks.SETTLING * 0)
    monkeypatch.setattr(logbooks, "WORTH_WRITING", 1)
    win(ada)
    ada.submit("/streak/")
    win(ada)
    ada.submit("/streak/")
    owner = Game.objects.first().owner
    assert logbooks.career_of(owner).count(Count.CLEAN_WINS) == 3
    assert ada.post(left_behind, agreed="undo").status_code == 200
    assert logbooks.career_of(owner).count(Count.CLEAN_WINS) == 2
    assert "At stake: 3 wins · 1 no-undo" in ada.open("/streak/").text()
    assert streaks_of(ada, "Ada") == (3, 3, 1, 1)
    assert_all_agree()


def test_a_daily_win_that_was_given_up_leaves_the_ranking(ada):
    address = ada.open("/daily/").attribute("form#start", "action")
    left_behind = ada.submit(address)
    win(ada)
    assert ranked(ada.get(address)) == [(1, "Ada")]
    assert "Only a first try" in ada.post(left_behind, plays="resign!").text()
    assert ranked(ada.get(address)) == []
    assert_all_agree()


def test_what_never_happened_costs_nothing(ada, left_behind):
    version = first_move(ada).version
    for fields in [
        {"command": "undo", "confirm": "yes"},
        {"confirmed": "resign"},
        {"plays": "undo", "confirm": "yes"},
        {"plays": "undo resign!"},
        {"plays": "redo resign!"},
        {"plays": "undo!", "version": 0},
        {"plays": "undo!", "version": 99},
        {"plays": "hint!"},
    ]:
        reply = ada.post(left_behind, **fields)
        assert (reply.status_code, reply.version) == (409, version), fields
    for fields in [{"agreed": "hint"}, {"agreed": ""}, {"agreed": "undo", "move": "1a"}]:
        assert ada.post(left_behind, **fields).status_code == 422
    assert streaks_of(ada, "Ada") == (1, 1, 1, 1)


def test_a_lost_reply_does_not_cut_off_the_moves_before_giving_up(ada, left_behind):
    second, third, *_ = winning_line(left_behind.piles)
    ada.play(second)
    assert ada.post(left_behind, plays=f"{second} {third} resign!").status == "playing"
    assert ada.send(plays=f"{third} resign!").status == "resigned"


def test_a_win_stored_meanwhile_is_charged(ada, left_behind):
    read_early = Game.objects.latest("id")
    win(ada)
    late_costs.charge(read_early, [Command.UNDO])
    assert streaks_of(ada, "Ada") == (2, 2, 0, 1)
