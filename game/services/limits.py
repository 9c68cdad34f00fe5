"""How much one visitor may start, and how much one address may have us store."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from datetime import timedelta
from typing import TYPE_CHECKING

from django.core.cache.backends.locmem import LocMemCache
from django.db.models import F
from django.db.models.functions import Greatest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.engine.words import paragraph
from game.models import Allowance
from game.services.codes import code_for
from game.services.waiting import release_connection
from game.solver import runtime

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

    from game.solver.search import Searcher

WINDOW = timedelta(minutes=1)
GAMES, SEARCHES, DOWNLOADS = "games", "searches", "downloads"
GUESTS, READING, STORAGE = "arrivals", "pasting", "saving"
GUESSES, OWN_GUESSES = "guesses", "tries"  # by address, and by browser
# All but downloads are enough for a classroom of guests behind one address.
MOST = {
    GAMES: 120,
    SEARCHES: 120,
    DOWNLOADS: 6,
    GUESTS: 120,
    READING: 10_000,  # milliseconds of a core
    STORAGE: 20_000_000,  # bytes
    GUESSES: 100,
    OWN_GUESSES: 10,
}
_CAUSES = {
    GAMES: gettext_lazy("That's a lot of games in a short time, so this one didn't go through."),
    SEARCHES: gettext_lazy(
        # Translators: Searches by the solver, as for a hint.
        "That's a lot of searches in a short time, so this one didn't go through."
    ),
    DOWNLOADS: gettext_lazy(
        "That's a lot of downloads in a short time, so this one didn't go through."
    ),
    GUESTS: gettext_lazy(
        # Translators: New guests from one network.
        "That's a lot of arrivals in a short time, so this one didn't go through."
    ),
    READING: gettext_lazy(
        "That's a lot of pasting in a short time, so this one didn't go through."
    ),
    STORAGE: gettext_lazy("That's a lot of saving in a short time, so this one didn't go through."),
    GUESSES: gettext_lazy(
        "That's a lot of wrong codes in a short time, so this one didn't go through."
    ),
    OWN_GUESSES: gettext_lazy(
        # Translators: Tries at an invite code.
        "That's a lot of tries in a short time, so this one didn't go through."
    ),
}
_LONGER_WINDOWS = {STORAGE: timedelta(hours=1)}
GUESS_WINDOW = timedelta(minutes=10)
ROW_BYTES = 1_000  # what a small row is counted as, with its indexes
LEAST_READING, READING_DEPOSIT = 2, 250  # milliseconds
ALONE_PATIENCE = 15.0  # seconds

# Names whoever the work is for. Unset, as in a command, nothing is counted.
visitor: ContextVar[Callable[[], str] | None] = ContextVar("visitor", default=None)
# Storage goes by this instead, since anyone can make more accounts.
address: ContextVar[Callable[[], str]] = ContextVar("address", default=lambda: "")
# Someone who only looks is counted by each worker, in memory, so that a crawler writes no row.
is_sessionless: ContextVar[bool] = ContextVar("is_sessionless", default=False)
sessionless_counts = LocMemCache("sessionless_counts", {"OPTIONS": {"MAX_ENTRIES": 10_000}})


class OverLimit(runtime.Busy):
    """A kind of Busy, so a page that can do without the solver does without it here too."""

    def __init__(self, cause: "StrOrPromise", seconds: int) -> None:
        super().__init__(paragraph(str(cause), _when_to_try_again(seconds)))
        self.seconds = seconds


class Crowded(OverLimit):
    """The site has too much to do, through no fault of this visitor's."""


def _when_to_try_again(seconds: int) -> str:
    if seconds == 1:
        return _("Please try again in a second.")
    if seconds <= WINDOW.seconds:
        return ngettext(
            "Please try again in %(count)s second.",
            "Please try again in %(count)s seconds.",
            seconds,
        ) % {"count": seconds}
    minutes = math.ceil(seconds / 60)
    return ngettext(
        "Please try again in %(count)s minute.", "Please try again in %(count)s minutes.", minutes
    ) % {"count": minutes}


def _key(what: str) -> str | None:
    if (name := visitor.get()) is None:
        return None
    whose = address.get()() if what == STORAGE else name()
    return f"{what}:{code_for(whose)}"  # no address is stored


def spend(what: str, amount: int = 1) -> None:
    if key := _key(what):
        count = _spend_in_memory if is_sessionless.get() else _spend_in_database
        count(what, key, amount, _LONGER_WINDOWS.get(what, WINDOW))


def _spend_in_memory(what: str, key: str, amount: int, window: timedelta) -> None:
    sessionless_counts.add(key, 0, window.seconds)
    with suppress(ValueError):  # the window has just ended
        if sessionless_counts.incr(key, amount) > MOST[what]:
            raise OverLimit(_CAUSES[what], window.seconds)


def _spend_in_database(what: str, key: str, amount: int, window: timedelta) -> None:
    now = timezone.now()
    mine = Allowance.objects.filter(key=key)
    allowance = mine.get_or_create(key=key, defaults={"used": 0, "renews_at": now + window})[0]
    if allowance.renews_at <= now:
        mine.filter(renews_at__lte=now).update(used=0, renews_at=now + window)
    if not mine.filter(used__lte=MOST[what] - amount).update(used=F("used") + amount):
        raise OverLimit(
            _CAUSES[what], max(1, math.ceil((allowance.renews_at - now).total_seconds()))
        )


def spend_storage(*, rows: int = 0, size: int = 0) -> None:
    """Before storing anything that a visitor can ask for again and again."""
    spend(STORAGE, rows * ROW_BYTES + size)


def guess(browser: str, is_right: Callable[[], bool]) -> bool:
    """Counts wrong guesses at a secret, even with the limits off.

    A browser runs out long before its address, so one fumbler can't shut out a class. Each guess
    is paid for first, so that those which come all at once can't all get in.
    """
    paid, is_wrong = [], False
    try:
        for what, whose in [(OWN_GUESSES, browser), (GUESSES, address.get()())]:
            key = f"{what}:{code_for(whose)}"
            _spend_in_database(what, key, 1, GUESS_WINDOW)
            paid.append(key)
        is_wrong = not is_right()
    finally:
        if not is_wrong:
            Allowance.objects.filter(key__in=paid, used__gt=0).update(used=F("used") - 1)
    return not is_wrong


@contextmanager
def reading() -> Iterator[None]:
    """Counts the time that someone's text takes to read, whatever comes of it.

    A deposit is taken first, so that posts which come all at once can't all get in.
    """
    spend(READING, READING_DEPOSIT)
    began = time.thread_time()
    try:
        yield
    finally:
        taken = max(LEAST_READING, round(1000 * (time.thread_time() - began)))
        _settle(READING, taken - READING_DEPOSIT)


def _settle(what: str, owed: int) -> None:
    """Corrects what was spent, where it was counted. It refuses nothing."""
    if not (key := _key(what)):
        return
    if is_sessionless.get():
        with suppress(ValueError):  # the window has just ended
            sessionless_counts.incr(key, owed)
    else:
        Allowance.objects.filter(key=key).update(used=Greatest(F("used") + owed, 0))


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
            cause = _("We're busy with a lot of requests just now, so this one didn't go through.")
            raise Crowded(cause, math.ceil(ALONE_PATIENCE))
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
