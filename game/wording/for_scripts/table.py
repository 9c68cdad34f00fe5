"""For a table, which must speak with no server."""

from game.engine import reasons
from game.engine.sentences import Sentence
from game.engine.words import gettext as _
from game.engine.words import plural
from game.notation.speech import turn_sentences
from game.wording import pile_words


def words() -> dict[str, Sentence]:
    return {
        **reasons.at_the_table(),
        **turn_sentences(),
        **pile_words.labels(),
        **pile_words.counted_labels(),
        **_of_play(),
        **_of_saving(),
        **_of_being_offline(),
    }


def _of_play() -> dict[str, Sentence]:
    return {
        "undone": _("Turn undone."),
        "redone": _("Turn redone."),
        "restarted": _("Back at the start. Undo returns to where you were."),
        "rewound": _("Back where it can be won."),
        "resigned": _("You gave up."),
        "not_a_move": _(
            "“%(text)s” isn't a move. Write the source, then the destination: 3a, 32 or 4h."
        ),
        "card_is_stuck": _("%(card)s has nowhere to go."),
        # Translators: For screen readers. "other" is such as "the ace of clubs".
        "picked_card": _("Picked up %(other)s."),
        "picked_run": plural(
            "Picked up %(other)s and %(count)s more.", "Picked up %(other)s and %(count)s more."
        ),
        # Translators: "places" is a list such as "column 3, cell a, hearts foundation".
        "can_go": _("It can go to: %(places)s."),
        "cannot_go": _("It has nowhere to go."),
        # Translators: A card was picked up, and has been put down where it was.
        "put_back": _("Put back."),
        "thinking": _("Thinking…"),
        "already_lost": _("This game can't be won from here. Stop a moment to see why."),
    }


def _of_saving() -> dict[str, Sentence]:
    return {
        "moved_on": _("This game moved on in another tab or on another device."),
        "went_back": _("Sorry, our server has gone back to an earlier copy of this game."),
        "gone": _("This game is gone, so it can't be saved."),
        "anothers_plays": _("Moves made here before you signed in or out couldn't be saved."),
        "turned_away": _("The server refused that."),
        "unsaved": _("Your game isn't saved yet."),
        "unsaved_as_busy": _("Our server is busy. Your game isn't saved yet."),
        "unsaved_as_cut_off": _("No connection. Your game isn't saved yet."),
        "unsaved_settings": _("Your settings aren't saved yet."),
        "move_left_out": _("Your last move here was left out."),
        "moves_left_out": plural(
            "Your last %(count)s move here was left out.",
            "Your last %(count)s moves here were left out.",
        ),
        # Translators: Such as a streak that they agreed to lose for an undo.
        "cost_stands": _("What you said yes to still counts."),
        "other_game_saved": _("The moves that waited in another game are saved."),
        "other_games_saved": plural(
            "The %(count)s game that waited is saved.", "The %(count)s games that waited are saved."
        ),
    }


def _of_being_offline() -> dict[str, Sentence]:
    return {
        "kept_here": _("Offline. Your game is kept on this device."),
        "hint_needs_server": _("A hint needs a connection."),
        "form_needs_server": _(
            "That needs a connection to our server. This game doesn't, so play on."
        ),
        "page_needs_server": _("That page needs a connection. This game doesn't, so play on."),
        "deal_needs_server": _("That deal needs a connection. Here's another."),
        "no_such_deal": _("Deals run from 1 to %(last)s. Here's another."),
        "last_game_kept": _("Your last game is kept."),
    }
