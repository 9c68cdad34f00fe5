"""A game's board and moves as text."""

from itertools import chain

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.notation.boards import write_board
from game.notation.moves import write_moves
from game.services import access
from game.views.parts import visitor
from game.views.parts.parsing import game_named
from game.views.parts.request import Request


@require_safe
@never_cache
def export(request: Request, code: str, part: str = "") -> HttpResponse:
    """The page to copy from or, with a `part`, that text alone."""
    game = game_named(code)
    access.require_export(visitor.owner_of(request), game)
    start = game.deal.position
    texts = {
        "board": write_board(start),
        "moves": write_moves(start, chain.from_iterable(game.history.line)) + "\n",
        "position": write_board(game.position),
    }
    if part:
        return HttpResponse(texts[part], content_type="text/plain; charset=utf-8")
    parts = [("board", "The deal"), ("moves", "The moves"), ("position", "The cards now")]
    context = {"game": game, "parts": [(name, label, texts[name]) for name, label in parts]}
    return render(request, "export.html", context)
