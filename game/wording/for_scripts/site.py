"""For every page."""

from game.engine.sentences import Sentence
from game.engine.words import gettext as _
from game.engine.words import joiners


def words() -> dict[str, Sentence]:
    return {
        **joiners(),
        "server_busy": _("Our server is busy. Please try again."),
        "no_connection": _("No connection. Please try again."),
    }
