"""From what was typed into Solve to a paste that has an address."""

import re
from collections.abc import Sequence
from dataclasses import replace

from game.engine.dealing import numbered_deal
from game.engine.moves import Move
from game.engine.rules import Rules
from game.engine.verifying import verify
from game.models import Paste
from game.notation import reports
from game.notation.boards import write_board
from game.notation.errors import Unreadable
from game.notation.moves import write_moves
from game.notation.numbers import read_deal_number
from game.notation.reading import Layout, Reading, read_board
from game.notation.solutions import Solution, read_solution
from game.services import limits
from game.services.play import secrecy
from game.services.study import pastes

LONGEST_KEPT = 8_000  # characters of each text; a longer one is kept in our own writing


class Withheld(Exception):
    """The cards are of a deal that still ranks."""


def deal_number_in(text: str) -> int | None:
    """If the text names a deal and not its cards."""
    if len(text) < 40 and re.search(r"(?:^|[\s#])[0-9][0-9,.]*\s*$", text):
        return read_deal_number(text)
    return None


def enter(rules: Rules, board: str, moves: str, layout: Layout | None) -> Paste:
    solution = read_solution(moves) if moves.strip() else None
    titled = solution.deal_number if solution else ""
    board = board if board.strip() else titled
    number = deal_number_in(board)
    reading = _read(board, rules, number, layout)
    start, notes = reading.position, list(reading.notes)
    if number and titled and titled.replace(",", "") != str(number):
        notes.append(f"Your solution says it's for deal {titled}.")
    if reading.rest.strip() and solution:
        notes.append("There are moves in both boxes. We played those in the solution's box.")
    elif reading.rest.strip():
        solution = _moves_after_board(reading.rest)
        notes.append("We found moves after your board, and played them.")
    if secret := secrecy.secret_in(start):
        raise Withheld(secret.reason)
    limits.spend(limits.SEARCHES)

    board, moves = ("\n".join(text.rstrip().splitlines()) for text in (board, moves))
    entry = pastes.Entry(board, moves, str(layout or ""), notes, reading.cells_shown)
    played: Sequence[Move] = ()
    if solution:
        given = solution.moves
        result = verify(start, given)
        played = result.moves
        entry = replace(
            entry,
            notes=notes + reports.assumptions(result, given),
            report=reports.outcome(result, given),
            is_cut_short=not (result.position.is_won or reports.is_in_progress(result, given)),
        )
    if max(len(board), len(moves)) > LONGEST_KEPT:
        line = write_moves(start, played)
        entry = replace(entry, board=str(number or write_board(start)), moves=line, layout="")
    return pastes.keep(start, number, played, entry)


def _read(text: str, rules: Rules, number: int | None, layout: Layout | None) -> Reading:
    if not text:
        raise Unreadable("Give us a board or a deal number to solve.")
    return Reading(numbered_deal(rules, number), ()) if number else read_board(text, rules, layout)


def _moves_after_board(text: str) -> Solution:
    try:
        return read_solution(text)
    except Unreadable as problem:
        raise Unreadable(f"In the moves after your board: {problem}") from None
