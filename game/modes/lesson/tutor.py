"""What is said during a lesson. Only the solver calls a position lost or winnable."""

from contextlib import suppress
from functools import lru_cache

from game.engine.position import Position
from game.engine.turns import undo_turn
from game.modes.lesson.lesson import Lesson
from game.notation.history import History
from game.services.play.commands import Command
from game.services.study.scripts import Remark, homecoming
from game.services.waiting import release_connection
from game.solver import runtime
from game.solver.verdict import Verdict

PATIENCE = 1.0  # seconds. Past it the tutor gives advice and no verdict


def remark_on(lesson: Lesson, history: History) -> Remark:
    position = history.position
    if remark := lesson.script.remark_at(position):
        return remark
    verdict = _verdict_on(position)
    if verdict is Verdict.UNWINNABLE:
        return _on_a_wrong_turn(lesson, history)
    opening = "You can still do it." if verdict is Verdict.WINNABLE else ""
    return homecoming(position) or Remark(f"{opening} {lesson.advice}".strip())


def _on_a_wrong_turn(lesson: Lesson, history: History) -> Remark:
    before = undo_turn(history.position, history.line[-1])
    if _verdict_on(before) is Verdict.UNWINNABLE:
        return Remark("There's no way to win from here. Have another go!", way_back=Command.RESTART)
    why = lesson.traps_by_shape.get(history.position.shape)
    return Remark(why or f"No win that way. {lesson.advice}", way_back=Command.UNDO)


def _verdict_on(position: Position) -> Verdict:
    with suppress(runtime.Busy):
        return _solved(position)
    return Verdict.UNKNOWN


@lru_cache(maxsize=1024)
def _solved(position: Position) -> Verdict:
    release_connection()
    with runtime.quick_searcher(PATIENCE) as searcher:
        return searcher.solve(position).verdict
