"""What we make of the texts that were typed into Solve.

Our remarks on them are never stored. They are made afresh, in the language of whoever looks.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.verifying import verify
from game.models import Paste
from game.notation.board_reader.candidates import Layout
from game.notation.errors import Unreadable
from game.notation.moves import write_moves
from game.notation.named_deals import read_deal_or_board
from game.notation.solution_reader.solutions import Solution, read_solution
from game.services import limits
from game.services.study import pastes
from game.wording import reports


class Remarks(NamedTuple):
    notes: list[str]  # what was assumed
    report: list[str]  # what came of the moves, if there were any


@dataclass(frozen=True)
class Texts:
    """As they were read, before any move is tried."""

    number: int | None
    start: Position
    cells_shown: int | None
    solution: Solution | None
    notes: list[str]


class Played(NamedTuple):
    moves: tuple[Move, ...]
    is_cut_short: bool
    remarks: Remarks


def read(rules: Rules, board: str, moves: str, layout: Layout | None) -> Texts:
    number, reading = read_deal_or_board(board, rules, layout)
    start, notes = reading.position, list(reading.notes)
    solution = read_solution(moves, start) if moves.strip() else None
    titled = solution.deal_number if solution else ""
    if number and titled and titled.replace(",", "") != str(number):
        notes.append(_("Your solution says it's for deal %(number)s.") % {"number": titled})
    if reading.rest.strip() and solution:
        notes.append(_("There are moves in both boxes. We played those in the solution's box."))
    elif reading.rest.strip():
        solution = _moves_after_board(reading.rest, start)
        notes.append(_("We found moves after your board, and played them."))
    return Texts(number, start, reading.cells_shown, solution, notes)


def _moves_after_board(text: str, start: Position) -> Solution:
    try:
        return read_solution(text, start)
    except Unreadable as problem:
        # Translators: problem is one or more whole sentences.
        fault = _("In the moves after your board: %(problem)s") % {"problem": problem}
        raise Unreadable(fault) from None


def play(texts: Texts) -> Played:
    if not texts.solution:
        return Played((), False, Remarks(texts.notes, []))
    given = texts.solution.moves
    result = verify(texts.start, given)
    is_cut_short = not (result.position.is_won or reports.is_in_progress(result, given))
    notes = texts.notes + reports.assumptions(result, given)
    return Played(result.moves, is_cut_short, Remarks(notes, reports.outcome(result, given)))


def remarks_on(paste: Paste) -> Remarks:
    entry = pastes.entry_of(paste)
    if not (entry.has_remarks or entry.notes or entry.report):
        return Remarks([], [])
    with limits.reading(), suppress(Unreadable):
        board, moves, layout = entry.as_typed
        texts = read(paste.deal.rules, board, moves, Layout(layout) if layout else None)
        played = play(texts)
        found = texts.start, write_moves(texts.start, played.moves), played.is_cut_short
        is_as_kept = found == (paste.deal.position, paste.moves, entry.is_cut_short)
        if is_as_kept and len(played.remarks.notes) >= len(entry.notes):
            return played.remarks
    # The text was too long to keep, or an earlier release read it otherwise.
    stop = [reports.followed_as_far_as(len(paste.moves.split()))] if entry.is_cut_short else []
    return Remarks(list(entry.notes), list(entry.report) or stop)
