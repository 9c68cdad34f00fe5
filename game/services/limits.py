"""How much one visitor may start."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import timedelta
from typing import TYPE_CHECKING

from django.core.cache.backends.locmem import LocMemCache
from django.db.models import F
from django.utils import timezone

from game.models import Allowance
from game.services.codes import code_for
from game.services.waiting import release_connection
from game.solver import runtime

if TYPE_CHECKING:
    from game.solver.search import Searcher

WINDOW = timedelta(minutes=1)
GAMES, SEARCHES, DOWNLOADS = "games", "searches", "downloads"
# The first two are enough for a classroom of guests behind one address.
MOST = {GAMES: 120, SEARCHES: 120, DOWNLOADS: 6}
ALONE_PATIENCE = 15.0  # seconds

# Names whoever the work is for. Unset, as in a command, nothing is counted.
visitor: ContextVar[Callable[[], str] | None] = ContextVar("visitor", default=None)
# Someone who only looks is counted on each node, in memory, so that a crawler writes no row.
is_onlooker: ContextVar[bool] = ContextVar("is_onlooker", default=False)
onlookers = LocMemCache("onlookers", {"OPTIONS": {"MAX_ENTRIES": 10_000}})


class OverLimit(runtime.Busy):
    """A kind of Busy, so a page that can do without the solver does without it here too."""

    cause = "That's a lot of {what} in one minute"

    def __init__(self, what: str, seconds: int) -> None:
        wait = "a second" if seconds == 1 else f"{seconds} seconds"
        super().__init__(
            f"{self.cause.format(what=what)}, so this one didn't go through. "
            f"Please try again in {wait}."
        )
        self.seconds = seconds


class Crowded(OverLimit):
    """The site has too much to do, through no fault of this visitor's."""

    cause = "We're busy with a lot of {what} just now"


def spend(what: str) -> None:
    name = visitor.get()
    if name is None:
        return
    key = f"{what}:{code_for(name())}"  # no address is stored
    if is_onlooker.get():
        _spend_in_memory(what, key)
    else:
        _spend_in_database(what, key)


def _spend_in_memory(what: str, key: str) -> None:
    onlookers.add(key, 0, WINDOW.seconds)
    with suppress(ValueError):  # the minute has just ended
        if onlookers.incr(key) > MOST[what]:
            raise OverLimit(what, WINDOW.seconds)


def _spend_in_database(what: str, key: str) -> None:
    now = timezone.now()
    mine = Allowance.objects.filter(key=key)
    allowance, _ = mine.get_or_create(key=key, defaults={"used": 0, "renews_at": now + WINDOW})
    if allowance.renews_at <= now:
        mine.filter(renews_at__lte=now).update(used=0, renews_at=now + WINDOW)
    if not mine.filter(used__lt=MOST[what]).update(used=F("used") + 1):
        raise OverLimit(what, max(1, math.ceil((allowance.renews_at - now).total_seconds())))


@contextmanager
def alone(name: str) -> Iterator[None]:
    """One holder of the name at a time, on all nodes. A node that dies holds it for a minute."""
    key, deadline = f"alone:{code_for(name)}", time.monotonic() + ALONE_PATIENCE
    while True:
        now = timezone.now()
        held, is_mine = Allowance.objects.get_or_create(
            key=key, defaults={"used": 1, "renews_at": now + WINDOW}
        )
        this_hold = Allowance.objects.filter(key=key, renews_at=held.renews_at)
        if is_mine:
            break
        if held.renews_at <= now:
            this_hold.delete()
        elif time.monotonic() < deadline:
            release_connection()
            time.sleep(0.05)
        else:
            raise Crowded("requests", math.ceil(ALONE_PATIENCE))
    try:
        yield
    finally:
        this_hold.delete()


@contextmanager
def searcher(patience: float | None = None) -> Iterator["Searcher"]:
    """A turn with the solver, counted against the visitor."""
    spend(SEARCHES)
    release_connection()
    with runtime.searcher(patience) as granted:
        yield granted
