"""Slow work takes turns, in bounded steps."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from game.models import Deal, Game, Player
from game.services import accounts, limits, queues
from tests.support.players import PASSWORD
from tests.support.positions import DEAL_1


def take_a_turn(queue):
    with queue.turn():
        return True


@pytest.mark.parametrize(("admitted", "patience"), [(1, 600), (2, 0)])
def test_a_full_or_slow_queue_refuses_and_recovers(admitted, patience):
    queue = queues.Queue(
        "things", "Too many things.", running=1, admitted=admitted, patience=patience
    )
    with queue.turn():
        for _ in range(3):
            with pytest.raises(limits.OverLimit):
                take_a_turn(queue)
    assert take_a_turn(queue)


def test_waiting_holds_no_connection(transactional_db):
    queue = queues.Queue("things", "Too many things.", running=1, admitted=2, patience=0)

    def wait():
        Player.objects.exists()
        take_a_turn(queue)

    with queue.turn(), ThreadPoolExecutor(1) as pool:
        with pytest.raises(limits.OverLimit):
            pool.submit(wait).result()
        assert pool.submit(lambda: connection.connection).result() is None


def test_moves_go_on_while_every_slow_queue_is_full(ada, monkeypatch):
    ada.open(DEAL_1)
    with ExitStack() as stack:
        for queue in (queues.PASSWORDS, queues.WHOLE_ACCOUNTS):
            monkeypatch.setattr(queue, "patience", 0)
            with pytest.raises(limits.OverLimit):
                [stack.enter_context(queue.turn()) for _ in range(queue.admitted)]
        assert ada.play("3a").version == 1
        assert ada.get("/accounts/data/").status_code == 429
        for form in ("signup", "login", "email", "delete", "password/change", "password/reset"):
            assert ada.submit(f"/accounts/{form}/", password=PASSWORD).status_code == 429


def test_a_name_has_one_holder_until_it_lets_go_or_dies(db, monkeypatch):
    monkeypatch.setattr(limits, "ALONE_PATIENCE", 0)
    with limits.alone("a"), limits.alone("b"):
        with pytest.raises(limits.OverLimit), limits.alone("a"):
            pass
        with time_machine.travel(timezone.now() + limits.WINDOW), limits.alone("a"):
            pass


def test_downloads_are_limited(ada):
    assert [ada.get("/accounts/data/").status_code for _ in range(7)] == [200] * 6 + [429]


@pytest.fixture
def games(ada, monkeypatch):
    """Seven of Ada's on deals of their own, handled three at a time."""
    monkeypatch.setattr(accounts, "READ_BATCH", 3)
    monkeypatch.setattr(accounts, "DELETE_BATCH", 3)
    ada.open(DEAL_1)
    ada.play("3a")
    game = Game.objects.get()
    for number in range(6):
        game.pk, game.code = None, f"copy{number}"
        game.deal = Deal.objects.create(rules_key=game.rules_key, layout=game.deal.layout)
        game.save()
    return list(Game.objects.order_by("id").values_list("code", flat=True))


def test_a_download_makes_a_query_a_batch_and_none_a_game(ada, games, monkeypatch):
    assert [game["code"] for game in ada.client.get("/accounts/data/").json()["games"]] == games
    player, counts = Player.objects.get(), []
    for batch in (3, 7, 100):
        monkeypatch.setattr(accounts, "READ_BATCH", batch)
        with CaptureQueriesContext(connection) as queries:
            accounts.data_of(player)
        counts.append(len(queries))
    Game.objects.filter(code__in=games[1:]).delete()
    with CaptureQueriesContext(connection) as for_one_game:
        accounts.data_of(player)
    assert counts[0] - 2 == counts[1]
    assert counts[2] == len(for_one_game)


def test_a_deletion_commits_in_steps_and_can_be_finished_later(games, monkeypatch):
    player = Player.objects.get()
    with monkeypatch.context() as patch:
        patch.setattr(Player, "delete", lambda self: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            accounts.delete(player)
    assert player.games.count() == 1
    accounts.delete(player)
    assert not any(rows.exists() for rows in (Player.objects, Game.objects))
    assert [deal.number for deal in Deal.objects.all()] == [1]
