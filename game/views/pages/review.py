"""A finished game: its review, its replay and its deal's solution."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from game.models import Deal, Game
from game.services.play import secrecy
from game.services.study import review as reviews
from game.solver.verdict import Verdict
from game.views.parts import viewer, visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import deal_named, game_named, is_htmx, show_or_post
from game.views.parts.responses import never_stored


def unless_unfinished(request: HttpRequest, game: Game) -> Game:
    if not game.is_over:
        whose = "Your" if visitor.owns(request, game) else "Another player's"
        raise PermissionDenied(f"{whose} game is still being played. It can be seen once it ends.")
    return game


def unless_secret(deal: Deal, *, for_own_replay: bool = False) -> Deal:
    secret = secrecy.secret_in(deal.position)
    if secret and not (for_own_replay and secret.allows_own_replay):
        raise PermissionDenied(f"{secret.reason} This page waits until then.")
    return deal


@require_safe
def review(request: HttpRequest, code: str) -> HttpResponse:
    game = unless_unfinished(request, game_named(code))
    deal = reviews.with_par(unless_secret(game.deal))
    context = {
        "game": game,
        "deal": deal,
        "over_par": None if deal.par is None else game.score - deal.par,
        "loss": reviews.loss(game) if game.status == Game.Status.RESIGNED else None,
    }
    template = "board/review.html" if is_htmx(request) else "review.html"
    return never_stored(render(request, template, context))


@show_or_post
def replay(request: HttpRequest, code: str) -> HttpResponse:
    game = unless_unfinished(request, game_named(code))
    unless_secret(game.deal, for_own_replay=visitor.owns(request, game))
    address = reverse("replay", args=[code])
    return viewer.respond(
        request, viewer.Replay("Replay", game.deal, game.history.line, address, code)
    )


@show_or_post
def game_solution(request: HttpRequest, code: str) -> HttpResponse:
    return show_solution(request, unless_unfinished(request, game_named(code)).deal, request.path)


@show_or_post
def deal_solution(request: HttpRequest, rules: str, number: str) -> HttpResponse:
    return show_solution(request, deal_named(rules, number), request.path)


def show_solution(request: HttpRequest, deal: Deal, address: str) -> HttpResponse:
    deal = reviews.with_par(unless_secret(deal))
    if deal.verdict == Verdict.UNWINNABLE:
        raise NotFound("This deal has no solution: a complete search found no way to win it.")
    if deal.par is None:
        raise NotFound("Our solver ran out of room before it could settle this deal.")
    return viewer.respond(request, viewer.Replay("Solution", deal, reviews.solution(deal), address))
