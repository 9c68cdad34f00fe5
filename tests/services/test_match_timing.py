"""One request lands in the middle of another's work on a match."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection, transaction

from game.engine.games import THREECELL
from game.models import Match, Owner, Player, Seat
from game.modes.match import making, seating
from game.services import accounts
from game.services.errors import Refused
from game.services.play import deals
from tests.support.waiting import until

GUEST = Owner(guest="someone")


@pytest.fixture
def match(transactional_db, solver):
    return making.new(GUEST, "key", THREECELL, "", is_race=False)


@pytest.fixture
def player(transactional_db):
    return Player.objects.create(username="Ada")


def test_a_guest_who_signs_in_as_the_cards_are_dealt_gets_them(match, player):
    read_as_a_guest = match.seats.get()
    accounts.adopt(player, GUEST, {})
    assert seating.game_of(read_as_a_guest).player == player


def test_a_rematch_can_be_asked_for_again_if_a_player_leaves_meanwhile(match, player, monkeypatch):
    seating.join(match, Owner(player.pk))
    asker, hunt = match.seats.get(player=None), deals.winnable_secret
    with monkeypatch.context() as meanwhile:
        meanwhile.setattr(
            deals, "winnable_secret", lambda *asked: accounts.delete(player) or hunt(*asked)
        )
        with pytest.raises(Refused, match="has just left"):
            making.rematch(match, asker)
    assert Match.objects.count() == 1
    assert [seat.owner for seat in making.rematch(match, asker).seats.all()] == [GUEST]


def is_anyone_waiting_for_a_lock():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid)) LIMIT 1"
        )
        return cursor.fetchone()


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has only one lock")
def test_signing_in_as_a_game_ends_is_no_deadlock(match, player):
    game = seating.game_of(match.seats.get())

    def sign_in():
        with closing(connection):
            accounts.adopt(player, GUEST, {})

    with ThreadPoolExecutor(1) as elsewhere, transaction.atomic():
        game.save(update_fields=["status"])  # which locks it, as an ending does
        signing_in = elsewhere.submit(sign_in)
        until(is_anyone_waiting_for_a_lock)
        seating.finish(game)
    signing_in.result()
    assert Seat.objects.values_list("player", "finish_order").get() == (player.pk, 1)
