"""The solver inside a server: compiled out of the way, and shared under fixed caps."""

import logging
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.solver.cache import cache_folder

if TYPE_CHECKING:
    from game.solver.search import Searcher

MAX_NODES = 2_000_000  # 80 MB at the very most
RUNNING = 2 if (os.cpu_count() or 1) > 2 else 1  # a core stays free for moves
ADMITTED = 20  # running or waiting; fewer than the server's threads, so moves always find one
PATIENCE = 15.0  # seconds in the queue
COMPILE_PATIENCE = 150.0

_ready = threading.Event()
_starting = threading.Lock()
_running = threading.BoundedSemaphore(RUNNING)
_admitted = threading.BoundedSemaphore(ADMITTED)


class Busy(Exception):
    """The solver can't take this search now."""


def warm_up() -> None:
    """Start getting the kernel ready, unless that has begun. Returns at once."""
    if _starting.acquire(blocking=False):
        threading.Thread(target=_load, name="solver warm-up", daemon=True).start()


def _load() -> None:
    # Compiling holds the GIL and a lot of memory, so another process fills the cache.
    subprocess.run(
        [sys.executable, "-m", "game.solver.precompile"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"NUMBA_CACHE_DIR": str(cache_folder().parent)},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        check=False,
    )
    try:
        from game.solver import precompile

        precompile.exercise()
    except Exception:
        logging.getLogger(__name__).exception("The solver could not start.")
        _starting.release()
    else:
        _ready.set()


@contextmanager
def searcher(patience: float | None = None) -> Iterator["Searcher"]:
    """A turn with the solver. With a `patience` in seconds, don't wait for it to compile."""
    warm_up()
    if not _admitted.acquire(blocking=False):
        raise Busy
    try:
        if not _ready.wait(COMPILE_PATIENCE if patience is None else 0):
            raise Busy
        if not _running.acquire(timeout=PATIENCE if patience is None else patience):
            raise Busy
        try:
            from game.solver.search import Searcher

            yield Searcher(MAX_NODES)
        finally:
            _running.release()
    finally:
        _admitted.release()
