"""A server clears out what has expired by itself, so a site that nobody prunes doesn't grow."""

import logging
import threading

from django.db import Error

from game.services.waiting import release_connection

EVERY_SECONDS = 60 * 60


def keep_sweeping(stopping: threading.Event) -> None:
    from game.services.upkeep import pruning  # it needs Django set up

    while not stopping.is_set():
        try:
            pruning.sweep()
        except Error as error:
            logging.getLogger(__name__).warning("Nothing was swept: %s", type(error).__name__)
        finally:
            release_connection()
        stopping.wait(EVERY_SECONDS)
