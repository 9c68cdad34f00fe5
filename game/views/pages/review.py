"""A finished game: its review, its replay and its deal's solution."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.models import Game
from game.services import access
from game.services.study import review as reviews
from game.views.parts import viewer, visitor
from game.views.parts.parsing import deal_named, game_named, show_or_post
from game.views.parts.request import Request
from game.views.parts.responses import never_stored


@require_safe
def review(request: Request, code: str) -> HttpResponse:
    game = game_named(code)
    access.require_review(visitor.owner_of(request), game)
    deal = reviews.with_par(game.deal)
    context = {
        "game": game,
        "deal": deal,
        "is_won": game.status == Game.Status.WON,
        "loss": reviews.loss(game) if game.status == Game.Status.RESIGNED else None,
    }
    template = "board/review.html" if request.htmx else "review.html"
    return never_stored(render(request, template, context))


@show_or_post
def replay(request: Request, code: str) -> HttpResponse:
    game = game_named(code)
    access.require_replay(visitor.owner_of(request), game)
    address, byline = reverse("replay", args=[code]), viewer.byline_of(game)
    return viewer.respond(
        request, viewer.Replay("Replay", game.deal, game.history.line, address, code, byline)
    )


@show_or_post
def game_solution(request: Request, code: str) -> HttpResponse:
    game = game_named(code)
    access.require_finished(visitor.owner_of(request), game)
    return viewer.show_solution(request, game.deal, request.path)


@show_or_post
def deal_solution(request: Request, rules: str, number: str) -> HttpResponse:
    return viewer.show_solution(request, deal_named(rules, number), request.path)
