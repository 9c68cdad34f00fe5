"""For every page."""

from game.engine.sentences import Sentence
from game.engine.words import gettext as _
from game.engine.words import joiners


def words() -> dict[str, Sentence]:
    return {
        **joiners(),
        "saving": _("Saving…"),
        "saved": _("Saved"),
        "not_saved": _("Not saved."),
        "not_saved_yet": _("Not saved yet. We'll keep trying."),
        "server_busy": _("Our server is busy. Please try again."),
        "no_connection": _("No connection. Please try again."),
    }
