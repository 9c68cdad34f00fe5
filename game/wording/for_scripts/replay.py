"""For the replay viewer."""

from game.engine.sentences import Sentence
from game.engine.words import gettext as _
from game.engine.words import pgettext


def words() -> dict[str, Sentence]:
    return {
        "turn_not_loaded": _("That move couldn't be loaded. Check your connection and try again."),
        "play_replay": pgettext("replay control", "Play"),
        # Translators: In a toolbar. About 8 letters at most.
        "pause_replay": pgettext("replay control", "Pause"),
    }
