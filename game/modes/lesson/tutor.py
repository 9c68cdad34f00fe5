"""What is said during a lesson. Only the solver calls a position lost or winnable."""

from django.utils.translation import gettext as _

from game.engine.position import Position
from game.engine.words import paragraph
from game.modes.lesson.lesson import Lesson
from game.notation.history import History
from game.services.commands import Command
from game.services.study.tutoring import Remark, homecoming
from game.services.study.verdicts import verdict_on
from game.solver.verdict import Verdict
from game.wording.phrases import FACES

PATIENCE = 1.0  # seconds. Past it the tutor gives advice and no verdict


def remark_on(lesson: Lesson, history: History) -> Remark:
    position = history.position
    if remark := lesson.script.remark_at(position):
        return remark
    verdict = verdict_on(position, PATIENCE)
    if verdict is Verdict.UNWINNABLE:
        return _on_a_wrong_turn(lesson, history)
    words = str(lesson.advice)
    if verdict is Verdict.WINNABLE:
        words = lesson.side_line_at(position) or paragraph(_("You can still do it."), words)
    return homecoming(position) or Remark(words)


def _on_a_wrong_turn(lesson: Lesson, history: History) -> Remark:
    before = history.undo().position
    if verdict_on(before, PATIENCE) is Verdict.UNWINNABLE:
        return Remark(
            _("There's no way to win from here. Have another go!"), way_back=Command.RESTART
        )
    position = history.position
    cause = _cause(lesson, before, position)
    why = lesson.side_line_at(position) or paragraph(_("No win that way."), cause)
    return Remark(why, way_back=Command.UNDO)


def _cause(lesson: Lesson, before: Position, after: Position) -> str:
    """The room that a losing move used up."""
    if None in before.cells and None not in after.cells:
        card = next(card for card in after.cells if card is not None and card not in before.cells)
        # Translators: face is a card, such as Q♦.
        return _("%(face)s took your last free cell.") % {"face": FACES[card]}
    if () in before.columns and () not in after.columns:
        return _("That filled your empty column.")
    return str(lesson.advice)
