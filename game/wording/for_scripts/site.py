"""For every page."""

from game.engine.sentences import Sentence
from game.engine.words import gettext as _
from game.engine.words import joiners, pgettext


def words() -> dict[str, Sentence]:
    return {
        **joiners(),
        "saving": _("Saving…"),
        "saved": _("Saved"),
        "not_saved": _("Not saved."),
        "not_saved_yet": _("Not saved yet. We'll keep trying."),
        # Translators: A button says so for a moment, in place of Copy or Share.
        "copied": _("Copied"),
        # Translators: In place of Copied, where the text could only be highlighted.
        "selected_to_copy": pgettext("text to copy", "Selected"),
        "server_busy": _("Our server is busy. Please try again."),
        "no_connection": _("No connection. Please try again."),
    }
