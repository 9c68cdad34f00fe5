"""Why a play can be refused, and the one wording of each reason.

The browser's prediction gets the same table with its page.
"""

from enum import StrEnum, auto

from game.engine.sentences import Sentence
from game.engine.words import for_each_language, plural
from game.engine.words import gettext as _


class Reason(StrEnum):
    NO_SUCH_PILE = auto()
    LEAVES_FOUNDATION = auto()
    SAME_PILE = auto()
    EMPTY_PILE = auto()
    TOO_FEW_CARDS = auto()
    RUN_TO_FOUNDATION = auto()
    RUN_TO_CELL = auto()
    CELL_TO_CELL = auto()
    CELL_TAKEN = auto()
    NOT_NEXT_OF_SUIT = auto()
    NOT_NEXT_RANK = auto()
    FOUNDATION_FULL = auto()
    WRONG_FOUNDATION = auto()
    NO_BUILDING = auto()
    COVERED = auto()
    CANNOT_START_ANY = auto()
    CANNOT_START_THIS = auto()
    CARD_TAKES_NOTHING = auto()
    CARD_TAKES_CARD = auto()
    CARD_TAKES_KIND = auto()
    RUN_TAKES_NOTHING = auto()
    RUN_TAKES_CARD = auto()
    RUN_TAKES_KIND = auto()
    TOO_LONG_FOR_NO_SPACE = auto()
    TOO_LONG_FOR_CELLS = auto()
    TOO_LONG_FOR_COLUMNS = auto()
    TOO_LONG_FOR_BOTH = auto()

    # Of commands.
    GAME_OVER = auto()
    TURN_LIMIT = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    ALREADY_AT_START = auto()
    NO_HINT_YET = auto()
    CANNOT_FINISH = auto()

    # Of moves that a solution gives by their cards.
    ALREADY_HOME = auto()
    LIES_ELSEWHERE = auto()
    COVERED_BY = auto()
    IN_A_CELL = auto()
    NO_EMPTY_CELL = auto()
    NO_EMPTY_COLUMN = auto()


class Note(StrEnum):
    """What may follow a reason."""

    CELLS_FULL = auto()
    RUNS_ALTERNATE = auto()
    RUNS_IN_SUIT = auto()
    NO_RUNS = auto()
    TARGET_UNCOUNTED = auto()
    COLUMNS_UNCOUNTED = auto()


@for_each_language
def sentences() -> dict[str, Sentence]:
    return at_the_table() | {
        Reason.ALREADY_HOME: _("%(card)s is already home."),
        Reason.LIES_ELSEWHERE: _("%(card)s is in %(pile)s, not %(other_pile)s."),
        # Translators: "other" has the form of an object. If "by" needs another case, try "under".
        Reason.COVERED_BY: _("%(card)s is covered by %(other)s."),
        Reason.IN_A_CELL: _("%(card)s is in a cell, where nothing can go on it."),
        Reason.NO_EMPTY_CELL: _("No cell is empty."),
        Reason.NO_EMPTY_COLUMN: _("No column is empty."),
    }


def at_the_table() -> dict[str, Sentence]:
    return _of_piles() | _of_columns() | _of_long_runs() | _of_commands()


def _of_piles() -> dict[str, Sentence]:
    return {
        Reason.NO_SUCH_PILE: _("%(game)s has no %(pile)s."),
        Reason.LEAVES_FOUNDATION: _("Cards never come back off a foundation."),
        Reason.SAME_PILE: _("That move starts and ends in the same place."),
        Reason.EMPTY_PILE: _("%(pile_subject)s is empty."),
        Reason.TOO_FEW_CARDS: plural(
            "%(pile_subject)s holds only %(count)s card.",
            "%(pile_subject)s holds only %(count)s cards.",
        ),
        Reason.RUN_TO_FOUNDATION: _(
            "Only one card at a time can go to a foundation: the exposed one."
        ),
        Reason.RUN_TO_CELL: _("Only one card at a time can go to a cell: the exposed one."),
        Reason.CELL_TO_CELL: _("A card can't move from one cell to another."),
        Reason.CELL_TAKEN: _("%(pile_subject)s already holds %(other)s."),
        Note.CELLS_FULL: _("Every cell is full."),
        Reason.NOT_NEXT_OF_SUIT: _(
            "%(card)s can't go home yet: its foundation needs %(needed)s next."
        ),
        # Translators: "rank" is such as "an ace", or "a 2 or a 7".
        Reason.NOT_NEXT_RANK: _("%(card)s can't go home yet: the foundations need %(rank)s next."),
        Reason.FOUNDATION_FULL: _("%(card)s can't go on %(pile)s: it is full."),
        Reason.WRONG_FOUNDATION: _("%(card)s can't go on %(pile)s: it needs %(rank)s next."),
    }


def _of_columns() -> dict[str, Sentence]:
    return {
        Reason.NO_BUILDING: _("In %(game)s, cards go only to a foundation or a cell."),
        Reason.COVERED: _("%(card)s is covered."),
        Note.RUNS_ALTERNATE: _(
            "Cards move together only when they go down in alternating colours."
        ),
        Note.RUNS_IN_SUIT: _("Cards move together only when they go down in one suit."),
        Note.NO_RUNS: _("Cards move one at a time."),
        # Translators: "rank" has the form of an object, so you may need "takes only a king".
        Reason.CANNOT_START_ANY: _("Only %(rank)s can start an empty column in %(game)s."),
        Reason.CANNOT_START_THIS: _("Only %(rank)s can start %(pile)s in %(game)s."),
        Reason.CARD_TAKES_NOTHING: _("%(card)s can't go on %(other)s: nothing can."),
        Reason.CARD_TAKES_CARD: _("%(card)s can't go on %(other)s: it takes %(needed)s."),
        # Translators: "kind" is such as "a red 7".
        Reason.CARD_TAKES_KIND: _("%(card)s can't go on %(other)s: it takes %(kind)s."),
        Reason.RUN_TAKES_NOTHING: _("No card of that run can go on %(other)s: nothing can."),
        Reason.RUN_TAKES_CARD: _("No card of that run can go on %(other)s: it takes %(needed)s."),
        Reason.RUN_TAKES_KIND: _("No card of that run can go on %(other)s: it takes %(kind)s."),
    }


def _of_long_runs() -> dict[str, Sentence]:
    return {
        Reason.TOO_LONG_FOR_NO_SPACE: _(
            # Translators: In these messages, "size" is always 2 or more.
            "That is %(size)s cards; with no empty cell you can move 1."
        ),
        Reason.TOO_LONG_FOR_CELLS: plural(
            "That is %(size)s cards; %(count)s empty cell lets you move %(limit)s.",
            "That is %(size)s cards; %(count)s empty cells let you move %(limit)s.",
        ),
        Reason.TOO_LONG_FOR_COLUMNS: plural(
            "That is %(size)s cards; %(count)s empty column lets you move %(limit)s.",
            "That is %(size)s cards; %(count)s empty columns let you move %(limit)s.",
        ),
        Reason.TOO_LONG_FOR_BOTH: _(
            # Translators: cells is such as "2 empty cells", and columns "1 empty column".
            "That is %(size)s cards; %(cells)s and %(columns)s let you move %(limit)s."
        ),
        Note.TARGET_UNCOUNTED: _("The column you are moving to doesn't count."),
        Note.COLUMNS_UNCOUNTED: _("Empty columns don't add to this in %(game)s."),
    }


def _of_commands() -> dict[str, Sentence]:
    return {
        Reason.GAME_OVER: _("This game is over. Start a new one to play on."),
        Reason.TURN_LIMIT: _(
            # Translators: "limit" is in the thousands.
            "This game has reached its limit of %(limit)s turns. Undo or restart to go on."
        ),
        Reason.NOTHING_TO_UNDO: _("There is nothing to undo."),
        Reason.NOTHING_TO_REDO: _("There is nothing to redo."),
        Reason.ALREADY_AT_START: _("The game is already at its start."),
        Reason.NO_HINT_YET: _("Ask for a hint first: it finds the position to go back to."),
        Reason.CANNOT_FINISH: _("Some cards can't go straight home yet."),
    }
