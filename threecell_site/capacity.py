"""How many threads and open connections a node has."""

import logging
import select
import sys
from contextlib import suppress

from game.solver import runtime
from threecell_site.database import pool
from threecell_site.errors import StartupError

WAITING_TO_HASH = 48  # the most requests that may wait for a password's hash
NEVER_WAITING = 12  # so that with every queue full, a move still finds a thread
THREADS = runtime.ADMITTED + WAITING_TO_HASH + NEVER_WAITING

CONNECTIONS = 1000  # waitress's default of 100 stalls once that many browsers sit idle
SELECT_CONNECTIONS = 500  # Windows has no poll, and its select takes 512 sockets
FEWEST_CONNECTIONS = 16
FILES_EACH = 2  # its socket, and a static file or a long body
OWN_FILES = 2 * pool.SIZE + 24  # SQLite opens its file and its log for each connection

logger = logging.getLogger(__name__)


def connection_limit() -> int:
    """As many as the system lets us hold. Past it, even the database couldn't be opened."""
    most = CONNECTIONS if hasattr(select, "poll") else SELECT_CONNECTIONS
    wanted = OWN_FILES + FILES_EACH * most
    files = _allow_open_files(wanted)
    fitting = (files - OWN_FILES) // FILES_EACH
    advice = f"Raise it to {wanted} with `ulimit -n` or LimitNOFILE."
    if fitting < FEWEST_CONNECTIONS:
        raise StartupError(f"the limit of {files} open files is too low. {advice}")
    if fitting < most:
        logger.warning(
            "The limit of %d open files allows %d connections. %s", files, fitting, advice
        )
    return fitting


def _allow_open_files(wanted: int) -> int:
    """Raise this process's own limit towards `wanted`, and say how much of that it now has."""
    if sys.platform == "win32":
        return wanted
    import resource

    def capped(limit: int) -> int:
        return wanted if limit == resource.RLIM_INFINITY else min(limit, wanted)

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if capped(soft) < capped(hard):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (capped(hard), hard))
            soft = capped(hard)
    return capped(soft)
