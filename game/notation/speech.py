"""Moves and times as a player reads or hears them."""

from game.engine.cards import CODES
from game.engine.moves import Move, moved_card
from game.engine.piles import COLUMN_INDEX, FOUNDATIONS
from game.engine.position import Position
from game.engine.sentences import Sentence, fill
from game.engine.turns import Turn
from game.engine.words import for_each_language, paragraph, plural
from game.engine.words import gettext as _


@for_each_language
def turn_sentences() -> dict[str, Sentence]:
    """The browser's prediction gets them too."""
    return {
        # Translators: A move, as a screen reader says it. "label" is such as "Ace of clubs".
        "to_its_foundation": _("%(label)s to its foundation."),
        # Translators: "pile" is such as "cell a" or "foundation 2".
        "to_pile": _("%(label)s to %(pile)s."),
        # Translators: "other" is such as "the 2 of hearts", and "pile" such as "column 3".
        "card_onto": _("%(label)s onto %(other)s in %(pile)s."),
        "card_to_empty": _("%(label)s to empty %(pile)s."),
        "run_onto": plural(
            "%(label)s and %(count)s more onto %(other)s in %(pile)s.",
            "%(label)s and %(count)s more onto %(other)s in %(pile)s.",
        ),
        "run_to_empty": plural(
            "%(label)s and %(count)s more to empty %(pile)s.",
            "%(label)s and %(count)s more to empty %(pile)s.",
        ),
        "went_home": plural("%(count)s card went home.", "%(count)s cards went home."),
    }


def _describe_move(position: Position, move: Move) -> str:
    under, other = position.cards(move.target), ""
    if move.target not in COLUMN_INDEX:
        key = "to_its_foundation" if move.target in FOUNDATIONS else "to_pile"
    elif under:
        key, other = "run_onto" if move.size > 1 else "card_onto", CODES[under[-1]]
    else:
        key = "run_to_empty" if move.size > 1 else "card_to_empty"
    label = CODES[moved_card(position, move)]
    sentence = turn_sentences()[key]
    return fill(sentence, label=label, count=move.size - 1, other=other, pile=move.target)


def describe_turn(position: Position, turn: Turn) -> str:
    move, *following = turn
    went_home = fill(turn_sentences()["went_home"], count=len(following)) if following else ""
    return paragraph(_describe_move(position, move), went_home)


def clock(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
