from typing import Any

from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

from threecell_site.database.pool import Pooled
from threecell_site.database.postgresql.silence import WatchedConnection


class DatabaseWrapper(Pooled, base.DatabaseWrapper):
    def connect_for_pool(self, conn_params: dict[str, Any]) -> WatchedConnection:
        return WatchedConnection.connect(**conn_params)

    def answers(self, connection: WatchedConnection) -> bool:
        return connection.answers()

    def is_at_rest(self, connection: WatchedConnection) -> bool:
        return connection.pgconn.transaction_status == TransactionStatus.IDLE

    def chunked_cursor(self) -> Any:
        """A server-side cursor only inside a transaction: pgbouncer loses one that outlives it."""
        return super().chunked_cursor() if self.in_atomic_block else self.cursor()
