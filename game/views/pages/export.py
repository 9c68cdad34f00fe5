"""A game's board and moves as text."""

from itertools import chain

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engine.rules import BaseRank, Rules
from game.engine.turns import send_home
from game.models import Game
from game.notation.boards import write_board
from game.notation.moves import write_moves
from game.notation.solutions import LITERAL
from game.services import access
from game.views.parts import visitor
from game.views.parts.parsing import game_named
from game.views.parts.request import Request

FC_SOLVE_CELLS = 8  # the most that its usual build takes


@require_safe
@never_cache
def export(request: Request, code: str, part: str = "") -> HttpResponse:
    """The page to copy from or, with a `part`, that text alone."""
    game = game_named(code)
    access.require_export(visitor.owner_of(request), game)
    texts = {
        "board": write_board(game.deal.position),
        "moves": _moves_of(game),
        "position": write_board(game.position),
    }
    if part:
        return HttpResponse(texts[part], content_type="text/plain; charset=utf-8")
    parts = [("board", "The deal"), ("moves", "The moves"), ("position", "The cards now")]
    context = {
        "game": game,
        "parts": [(name, label, texts[name]) for name, label in parts],
        "suits_fc_solve": suits_fc_solve(game.position.rules),
    }
    return render(request, "export.html", context)


def suits_fc_solve(rules: Rules) -> bool:
    return rules.base_rank is BaseRank.ACE and rules.cells <= FC_SOLVE_CELLS


def _moves_of(game: Game) -> str:
    moves = write_moves(game.deal.position, chain.from_iterable(game.history.line))
    # A reader finishes a game that automatic moves would win, unless it is told not to.
    would_finish = not game.position.is_won and send_home(game.position)[0].is_won
    return f"{moves}\n{LITERAL}\n" if moves and would_finish else f"{moves}\n"
