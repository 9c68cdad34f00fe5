from unittest.mock import Mock

import psycopg
import pytest
from django.db import OperationalError

from threecell_site.database import pool
from threecell_site.database.postgresql import silence


def take(lender, *, answers=True):
    return lender.take(Mock, lambda connection: answers)


def test_no_more_than_its_size_are_lent(monkeypatch):
    monkeypatch.setattr(pool, "PATIENCE", 0)
    lender = pool.Pool(2)
    first, _ = take(lender), take(lender)
    with pytest.raises(OperationalError, match="no connection came free"):
        take(lender)
    lender.give_back(first, is_reusable=True)
    assert take(lender) is first


def test_a_failure_to_connect_costs_no_place(monkeypatch):
    monkeypatch.setattr(pool, "PATIENCE", 0)
    lender = pool.Pool(1)
    with pytest.raises(ConnectionError):
        lender.take(Mock(side_effect=ConnectionError), bool)
    assert take(lender)


def test_one_dead_connection_takes_the_idle_ones_with_it(monkeypatch):
    monkeypatch.setattr(pool, "TRUSTED_SECONDS", 0)
    lender = pool.Pool(3)
    old = [take(lender) for _ in range(3)]
    for connection in old:
        lender.give_back(connection, is_reusable=True)
    assert take(lender, answers=False) not in old
    assert all(connection.close.called for connection in old)


@pytest.mark.process
def test_a_query_that_gets_no_answer_is_given_up(postgres, monkeypatch):
    with silence.WatchedConnection.connect(postgres.new_database(), autocommit=True) as connection:
        assert connection.answers()
        monkeypatch.setattr(silence, "QUERY_SECONDS", 0.2)
        with pytest.raises(psycopg.OperationalError, match="no answer"):
            connection.execute("SELECT pg_sleep(60)")
        assert not connection.answers()
