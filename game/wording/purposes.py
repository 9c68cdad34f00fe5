"""What the first move of a winning line is for."""

from collections.abc import Sequence
from itertools import chain, pairwise

from game.engine.cards import Card
from game.engine.moves import shift
from game.engine.position import Position
from game.engine.rules import EmptyColumn
from game.engine.turns import Turn, positions_along, score_of
from game.engine.words import count_in_words, ngettext
from game.engine.words import gettext as _
from game.wording.phrases import FACES

HORIZON = 6  # turns; a further aim explains nothing


def purpose_of(position: Position, line: Sequence[Turn]) -> str:
    """The line's first gain, such as "This frees A♣ in three moves." It counts the first too."""
    positions = positions_along(position, line[:HORIZON])
    if len(line) == 1 and positions[-1].is_won:
        return _("This wins the game.")
    for turns, (before, after) in enumerate(pairwise(positions), 1):
        if not after.is_won and (gain := _gain(position, before, line[turns - 1], after, turns)):
            return gain
    score = score_of(chain.from_iterable(line))  # as the table and a puzzle's goal count them
    if not score:
        # Translators: "It" is the move that a hint has just shown.
        return _("It's on the way to a win.")
    return ngettext(
        "It's on the way to a win in %(count)s move.",
        "It's on the way to a win in %(count)s moves.",
        score,
    ) % {"count": count_in_words(score)}


def _gain(start: Position, before: Position, turn: Turn, after: Position, turns: int) -> str:
    facts = {"count": count_in_words(turns)}
    is_of_use = start.rules.empty_column is not EmptyColumn.NONE
    if (card := _uncovered(before, turn)) is not None:
        facts["face"] = FACES[card]
        # Translators: "This" is the move that a hint has just shown. face is such as "A♣".
        at_once = _("This frees %(face)s.")
        later = ngettext(
            "This frees %(face)s in %(count)s move.",
            "This frees %(face)s in %(count)s moves.",
            turns,
        )
    elif is_of_use and after.columns.count(()) > start.columns.count(()):
        at_once = _("This empties a column.")
        later = ngettext(
            "This empties a column in %(count)s move.",
            "This empties a column in %(count)s moves.",
            turns,
        )
    elif after.cells.count(None) > start.cells.count(None):
        at_once = _("This frees a cell.")
        later = ngettext(
            "This frees a cell in %(count)s move.", "This frees a cell in %(count)s moves.", turns
        )
    else:
        return ""
    return (at_once if turns == 1 else later) % facts


def _uncovered(before: Position, turn: Turn) -> Card | None:
    """A card that can go home, and that the turn's own move lays bare."""
    move = turn[0]
    under = before.cards(move.source)[: -move.size]
    if not under:
        return None
    return under[-1] if shift(before, move).fits_home(under[-1]) else None
