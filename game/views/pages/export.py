"""A game's board and moves as text."""

from itertools import chain

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.notation.boards import write_board
from game.notation.moves import write_moves
from game.views.pages import review as looking_back
from game.views.parts import visitor
from game.views.parts.parsing import game_named


@require_safe
@never_cache
def export(request: HttpRequest, code: str, part: str = "") -> HttpResponse:
    """The page to copy from or, with a `part`, that text alone."""
    game = game_named(code)
    if not visitor.owns(request, game):
        looking_back.unless_unfinished(request, game)
    start = looking_back.unless_secret(game.deal).position
    texts = {
        "board": write_board(start),
        "moves": write_moves(start, chain.from_iterable(game.history.line)) + "\n",
        "position": write_board(game.position),
    }
    if part:
        return HttpResponse(texts[part], content_type="text/plain; charset=utf-8")
    parts = [("board", "The deal"), ("moves", "The moves"), ("position", "The position now")]
    context = {"game": game, "parts": [(name, label, texts[name]) for name, label in parts]}
    return render(request, "export.html", context)
