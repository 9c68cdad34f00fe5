from sqlite3 import Connection

from django.db.backends.sqlite3 import base

from threecell_site.database.pool import Pooled


class DatabaseWrapper(Pooled, base.DatabaseWrapper):
    def is_at_rest(self, connection: Connection) -> bool:
        return not connection.in_transaction
