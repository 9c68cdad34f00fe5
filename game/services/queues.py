"""Slow work takes turns on each node, so that moves always find a core and a thread."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy

from game import machine
from game.fair_semaphore import NodeSemaphore
from game.services.limits import Crowded
from game.services.waiting import release_connection

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

RETRY_SECONDS = 10


class Queue:
    def __init__(
        self, name: str, refusal: "StrOrPromise", *, running: int, admitted: int, patience: float
    ) -> None:
        self.name, self.refusal, self.admitted, self.patience = name, refusal, admitted, patience
        self._turns = NodeSemaphore(name, running)
        self._places = threading.BoundedSemaphore(admitted)

    @contextmanager
    def turn(self) -> Iterator[None]:
        if not self._places.acquire(blocking=False):
            raise Crowded(self.refusal, RETRY_SECONDS)
        try:
            release_connection()
            if not self._turns.acquire(self.patience):
                raise Crowded(self.refusal, RETRY_SECONDS)
            try:
                yield
            finally:
                self._turns.release()
        finally:
            self._places.release()


# Turns are the node's. Places are a worker's, since each may hold one of its threads.
# Patience is under a proxy's usual minute.
_HALF_THE_CORES = max(1, machine.cores() // 2)
PASSWORDS = Queue(
    "sign-ins",
    gettext_lazy("We're busy with a lot of sign-ins just now, so this one didn't go through."),
    running=min(_HALF_THE_CORES, 4),
    admitted=44,
    patience=50,
)
WHOLE_ACCOUNTS = Queue(
    "downloads-and-deletions",
    gettext_lazy(
        "We're busy with a lot of downloads and deletions just now, so this one didn't go through."
    ),
    running=1,
    admitted=4,
    patience=30,
)
