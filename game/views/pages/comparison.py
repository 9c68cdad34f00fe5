"""A win beside its deal's best line. Both are shown after the same number of scored moves."""

from bisect import bisect_left
from dataclasses import replace
from itertools import accumulate, chain

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from game.engine.turns import Turn, score_of
from game.services.play import access
from game.services.study import best_line, detours, review
from game.views.parts import par, viewer, visitor, watching
from game.views.parts.errors import NotFound
from game.views.parts.parsing import game_named, show_or_post, whole_number
from game.views.parts.request import Request


@show_or_post
def compare(request: Request, code: str) -> HttpResponse:
    game, owner = game_named(code), visitor.owner_of(request)
    access.require_review(owner, game)
    if not best_line.is_whole_win(game) or review.with_par(game.deal).par is None:
        raise NotFound(_("Only a game that was won can be played beside the best line."))
    best_line.offer(game)
    byline = viewer.byline_of(game)
    played = viewer.Replay(
        _("Comparison"), game.deal, game.history.line, request.path, code, byline
    )
    best = replace(played, turns=detours.line_beside(game))
    detour, last = detours.stored(game), _score(played.turns)
    slip = detour.turn if detour else None
    fork = _score(played.turns[: slip - 1]) + 1 if slip else 0
    asked = whole_number(request.POST.get("move") or request.GET.get("move", ""))
    moves = min(fork if asked is None else asked, last)
    own_turn, best_turn = _turns_within(played.turns, moves), _turns_within(best.turns, moves)
    if slip and moves == fork:  # the two choices themselves, though one may be a free move
        own_turn, best_turn = slip, _turn_after(played.turns[: slip - 1], best.turns)
    if request.method == "POST":
        return viewer.play_from(request, played, own_turn)
    watching.note(request, game.deal)
    context = viewer.frame_of(played, own_turn)
    context |= viewer.place_along(played, moves, last) | {
        "game": game,
        "is_mine": access.owns(owner, game),
        "slip": par.misstep_at(game, slip) if slip and moves == fork else "",
        "beside": viewer.frame_of(best, best_turn),
    }
    template = "comparison/frame.html" if request.htmx else "comparison/page.html"
    return render(request, template, context)


def _score(turns: list[Turn]) -> int:
    return score_of(chain.from_iterable(turns))


def _turn_after(opening: list[Turn], line: list[Turn]) -> int:
    """The line begins with the opening's moves, though it may group them into other turns."""
    made = list(accumulate(map(len, line), initial=0))
    return min(bisect_left(made, sum(map(len, opening))) + 1, len(line))


def _turns_within(turns: list[Turn], moves: int) -> int:
    """Up to that scored move, so that it is the one in view. The last takes every card home."""
    spent = list(accumulate(map(score_of, turns), initial=0))
    return spent.index(moves) if moves < spent[-1] else len(turns)
