"""A game's board and moves as text."""

from itertools import chain

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.rules import BaseRank, Rules
from game.engine.verifying import verify
from game.models import Game
from game.notation.boards import write_board
from game.notation.moves import read_moves, write_moves
from game.notation.solution_reader.solutions import LITERAL, MAX_MOVES
from game.services.play import access
from game.views.parts import visitor, watching
from game.views.parts.parsing import game_named
from game.views.parts.request import Request

FC_SOLVE_CELLS = 8  # the most that its usual build takes


@require_safe
def export(request: Request, code: str, part: str = "") -> HttpResponse:
    """The page to copy from or, with a `part`, that text alone."""
    game, owner = game_named(code), visitor.owner_of(request)
    access.require_export(owner, game)
    if part in ("", "moves") and game.played and not access.owns(owner, game):
        watching.note(request, game.deal)
    if part:
        return HttpResponse(_text_of(game, part), content_type="text/plain; charset=utf-8")
    board, moves, position = (_text_of(game, name) for name in ("board", "moves", "position"))
    context = {
        "game": game,
        "parts": [
            ("board", _("The deal"), _("Download the deal"), board),
            ("moves", _("The moves"), _("Download the moves"), _for_pasting(game, moves)),
            ("position", _("The cards now"), _("Download the cards now"), position),
        ],
        "suits_fc_solve": suits_fc_solve(game.position.rules),
    }
    return render(request, "export.html", context)


def suits_fc_solve(rules: Rules) -> bool:
    is_usual = rules.base_rank is BaseRank.ACE and not rules.right_half
    return is_usual and rules.cells <= FC_SOLVE_CELLS


def _text_of(game: Game, part: str) -> str:
    if part == "moves":
        return write_moves(game.deal.position, chain.from_iterable(game.history.line)) + "\n"
    return write_board(game.deal.position if part == "board" else game.position)


def _for_pasting(game: Game, moves: str) -> str:
    """A reader prefers any reading that wins, unless it is told to take the moves as they stand.

    Only the page says so: scripts rely on `moves.txt` holding nothing but moves.
    """
    given = read_moves(moves)
    may_mislead = 0 < len(given) <= MAX_MOVES and not game.position.is_won
    if may_mislead and verify(game.deal.position, given).position != game.position:
        return f"{moves}{LITERAL}\n"
    return moves
