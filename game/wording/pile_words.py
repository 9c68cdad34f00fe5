"""What the piles say, aloud and in captions. The server and the table both draw with these."""

from game.engine.sentences import Sentence
from game.engine.words import for_each_language, pgettext, plural
from game.engine.words import gettext as _


@for_each_language
def labels() -> dict[str, str]:
    return {
        # Translators: For screen readers: "Ace of clubs, cell a".
        "card_in_pile": _("%(label)s, %(pile)s"),
        # Translators: For screen readers: "Ace of clubs, column 3, 2 of 7".
        "card_in_column": _("%(label)s, %(pile)s, %(depth)s of %(length)s"),
        "card_on_full": _("%(label)s, %(pile)s, full"),
        "vacant": _("%(pile_label)s, empty"),
        # Translators: "rank" is such as "a king".
        "vacant_for_rank": _("%(pile_label)s, empty, needs %(rank)s"),
        # Translators: Under a foundation, with room for about 8 letters. "index" is such as Q.
        "next_rank": _("Next <b>%(index)s</b>"),
        # Translators: Under a foundation, with room for about 8 letters.
        "full": pgettext("of a foundation", "Full"),
    }


@for_each_language
def counted_labels() -> dict[str, Sentence]:
    return {
        "card_on_needy": plural(
            # Translators: The count is of the cards that this foundation still lacks.
            "%(label)s, %(pile)s, needs %(rank)s, %(count)s to go",
            "%(label)s, %(pile)s, needs %(rank)s, %(count)s to go",
        ),
        # Translators: The cards that a foundation still lacks. There is room for about 8 letters.
        "to_go": plural("%(count)s to go", "%(count)s to go"),
    }
