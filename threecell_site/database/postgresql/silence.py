"""Giving up on a PostgreSQL that says nothing.

Its own timeouts need it to be running, and TCP's are content with a frozen server or a stuck
proxy, whose kernel still acknowledges packets. So the client keeps the time.
"""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen

QUERY_SECONDS = 10.0
CHECK_SECONDS = 2.0

Result = TypeVar("Result")


class WatchedConnection(psycopg.Connection[Any]):
    _is_checking = False

    def answers(self) -> bool:
        self._is_checking = True
        try:
            self.execute("SELECT 1")
        except psycopg.Error:
            return False
        finally:
            self._is_checking = False
        return True

    def wait(self, gen: PQGen[Result], *args: Any, **options: Any) -> Result:
        """Every exchange with the server passes through here."""
        return super().wait(self._watched(gen), *args, **options)

    def _watched(self, exchange: PQGen[Result]) -> PQGen[Result]:
        patience = CHECK_SECONDS if self._is_checking else QUERY_SECONDS
        try:
            wanted = next(exchange)
            heard = time.monotonic()
            while True:
                ready = yield wanted  # psycopg comes back ten times a second, ready or not
                if ready:
                    heard = time.monotonic()
                elif time.monotonic() - heard > patience:
                    self.close()
                    raise psycopg.OperationalError(f"no answer for {patience:g} seconds")
                wanted = exchange.send(ready)
        except StopIteration as finished:
            result: Result = finished.value
            return result
