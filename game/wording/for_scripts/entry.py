"""For the table on the Solve page, where a board is tapped in."""

from game.engine.sentences import Sentence
from game.engine.words import gettext as _
from game.engine.words import pgettext, plural


def words() -> dict[str, Sentence]:
    return {**_labels(), **_prompts(), **_troubles(), **_news()}


def _labels() -> dict[str, Sentence]:
    return {
        "entry_quoted": pgettext("quotation", "“%(text)s”"),
        "entry_one_of_columns": pgettext("pile, as a label", "Column %(number)s"),
        "entry_one_of_cells": pgettext("pile, as a label", "Cell %(letter)s"),
        "entry_one_of_stacks": pgettext("pile, as a label", "Foundation %(number)s"),
        "entry_columns": _("Columns"),
        "entry_cells": _("Cells"),
        "entry_foundations": _("Foundations"),
        "entry_upper": _("Cells and foundations"),
        "entry_halves": _("Left and right columns"),
        "entry_extra_cell": _("One more cell"),
        # Translators: Read out after a card and its column: the second card of seven.
        "entry_depth": pgettext("a card's place in its pile", "%(number)s of %(total)s"),
        # Translators: Read out after a card that was entered wrongly.
        "entry_faulty": _("needs mending"),
        # Translators: Read out. place is such as "Column 3".
        "entry_next_card": _("%(place)s, next card"),
        # Translators: Read out. place is such as "Column 3" or "Cell 1".
        "entry_empty": _("%(place)s, empty"),
        # Translators: Read out, for a gap. As in "Column 3, above 7 of hearts".
        "entry_gap": _("%(place)s, above %(name)s"),
        # Translators: Read out. place is such as "Foundation 1". Its base is its first card.
        "entry_add_base": _("%(place)s, add its base"),
        # Translators: Read out, for a card that is on the table already: "7 of hearts, used".
        "entry_used": _("%(name)s, used"),
        # Translators: name is its top card, such as "7 of hearts".
        "entry_home": _("Foundation: %(name)s"),
        "entry_no_C": _("Foundation: no clubs"),
        "entry_no_D": _("Foundation: no diamonds"),
        "entry_no_H": _("Foundation: no hearts"),
        "entry_no_S": _("Foundation: no spades"),
        # Translators: On a tiny card-shaped place. At most 5 letters.
        "entry_top": pgettext("a foundation's top card", "Top"),
        # Translators: On a tiny card-shaped place. At most 5 letters.
        "entry_base": pgettext("a foundation's first card", "Base"),
        "entry_next_column": _("Next column"),
        # Translators: A button that moves on. About 12 letters.
        "entry_on_to_columns": _("To column 1"),
        # Translators: A button that moves on. About 12 letters.
        "entry_on_to_cells": _("To the cells"),
        "entry_on_to_stacks": _("Foundations"),
        # Translators: A short button that answers "Is it FreeCell?".
        "entry_it_is": _("It's %(game)s"),
    }


def _prompts() -> dict[str, Sentence]:
    return {
        # Translators: name is such as "7♥" or, read out, "7 of hearts".
        "entry_replace": _("Tap the card that belongs where %(name)s is."),
        # Translators: name is such as "7♥" or, read out, "7 of hearts".
        "entry_insert": _("Tap the card that goes above %(name)s."),
        # Translators: place is such as "Foundation 1".
        "entry_tap_base": _("%(place)s: tap the card that it started with."),
        # Translators: place is such as "Foundation 1".
        "entry_tap_top": _("%(place)s: tap its top card."),
        # Translators: place is such as "Column 3".
        "entry_tap_column": _("%(place)s: tap its cards from the top down."),
        # Translators: place is such as "Column 3". Next column is a button.
        "entry_tap_then_next": _("%(place)s: tap its cards from the top down, then Next column."),
        # Translators: cards is such as "7♥, K♣".
        "entry_wanted": _("Still to place: %(cards)s."),
        "entry_any_base": _("Is that every card in play? Add any base that you can see."),
        "entry_cells_or_home": _("Any cards in the cells? If not, check the foundations."),
        "entry_check_home": _("Do the foundations match yours? Then that's every card."),
        "entry_whole": _("That's every card."),
        "entry_cells_full": _("The cells are full. On to the columns!"),
        "entry_any_cells": _("Any cards in the cells? Tap them now."),
        # Translators: A rank such as 7 or Q was typed, and its suit is wanted. Keep the four keys,
        # and say which suit each is, as in "C ♣, D ♦, H ♥ or S ♠".
        "entry_which_suit": _("%(typed)s of… type C, D, H or S."),
    }


def _troubles() -> dict[str, Sentence]:
    return {
        # Translators: name is what the player typed, in quotation marks.
        "entry_stray_here": _("%(name)s isn't a card. Tap the right one below."),
        # Translators: name is what the player typed, in quotation marks.
        "entry_stray": _("%(name)s isn't a card. Tap it to mend it."),
        "entry_home_too": _(
            # Translators: name is such as "7♥". "Them" is the foundations.
            "%(name)s is home too. Mend it, or tap a foundation to have them worked out."
        ),
        # Translators: name is such as "7♥" or, read out, "7 of hearts".
        "entry_twice": _("%(name)s is there twice. Tap the wrong one, then the right card."),
        "entry_fewer_columns": plural(
            "This game has %(count)s column. Is it another game?",
            "This game has %(count)s columns. Is it another game?",
        ),
        "entry_four_foundations": _("This game has four foundations."),
        "entry_fewer_cells": _("This game has fewer cells. Is it another game?"),
        "entry_roomier": _("This game has fewer cells. Is it %(game)s?"),
        "entry_unread": _("We couldn't draw your text. Tap a card to try again."),
    }


def _news() -> dict[str, Sentence]:
    return {
        # Translators: A card's or a pile's name, read out as a sentence.
        "entry_named": pgettext("a name alone", "%(name)s."),
        # Translators: name is a label, such as "7 of hearts". "Removed: …" will do.
        "entry_removed": _("Removed %(name)s."),
        "entry_removed_last": _("Removed a card."),
        "entry_worked_out": _("We work out the foundations from the cards that you leave out."),
        "entry_cleared": _("Cleared. Undo brings it back."),
        "entry_undone": _("Undone."),
        "entry_changed": _("Changed. Try again when you're ready."),
    }
