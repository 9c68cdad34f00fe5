"""From what was typed into Solve to a paste that has an address."""

import json
from dataclasses import replace

from django.utils.translation import gettext as _

from game.engine.rules import Rules
from game.models import Owner, Paste
from game.notation.board_reader.candidates import Layout
from game.notation.boards import write_board
from game.notation.errors import Unreadable
from game.notation.moves import write_moves
from game.notation.solution_reader.solutions import read_solution
from game.services import limits
from game.services.play import secrecy
from game.services.study import paste_reading, pastes

# Bytes of the two texts as stored, where an emoji takes 12. Past it we show our own writing,
# and keep theirs only if it packs into as much.
LONGEST_KEPT = 20_000


class Withheld(Exception):
    """The cards are of a deal that still ranks."""


def enter(owner: Owner, rules: Rules, board: str, moves: str, layout: Layout | None) -> Paste:
    if moves.strip() and not board.strip():
        board = read_solution(moves).deal_number
    if not board.strip():
        raise Unreadable(_("Give us a board or a deal number to solve."))
    texts = paste_reading.read(rules, board, moves, layout)
    start, number = texts.start, texts.number
    if secret := secrecy.secret_in(start):
        raise Withheld(secret.reason)
    limits.spend(limits.SEARCHES)

    played = paste_reading.play(texts)
    board, moves = ("\n".join(text.rstrip().splitlines()) for text in (board, moves))
    entry = pastes.Entry(
        board,
        moves,
        str(layout or ""),
        cells_shown=texts.cells_shown,
        is_cut_short=played.is_cut_short,
        has_remarks=any(played.remarks),
    )
    if len(json.dumps([board, moves])) > LONGEST_KEPT:
        packed = pastes.packed(entry)
        entry = replace(
            entry,
            board=str(number or write_board(start)),
            moves=write_moves(start, played.moves),
            layout="",
            packed=packed if entry.has_remarks and len(packed) <= LONGEST_KEPT else "",
        )
    return pastes.keep(owner, start, number, played.moves, entry)
