"""A finished game: its review, its replay and its deal's solution."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from game import proof_queue
from game.models import Game
from game.services import limits
from game.services.commands import Command
from game.services.play import access, secrecy, stakes
from game.services.study import best_line, branching, lifelines, perfect_games
from game.services.study import review as reviews
from game.views.parts import ending, par, viewer, visitor, watching
from game.views.parts.lifeline import captions, summary
from game.views.parts.lifeline.strip import strip_of
from game.views.parts.parsing import deal_named, game_named, show_or_post, whole_number
from game.views.parts.request import Request


@show_or_post
def review(request: Request, code: str) -> HttpResponse:
    """The viewer with its lifeline. HTMX gets one turn of that, or else the ending's summary."""
    game = game_named(code)
    if request.method == "POST" and "move" not in request.POST:
        return _open_as_help(request, game)
    access.require_review(visitor.owner_of(request), game)
    tries = lifelines.count_tries(game)
    try_number = min(whole_number(request.GET.get("try", "")) or tries, tries)
    line, byline = lifelines.line_of(game, try_number), viewer.byline_of(game)
    address = summary.address_of(game, try_number)
    is_private = not access.is_on_record(game)
    title = pgettext("noun: a look back at a game", "Review")
    shown = viewer.Replay(title, game.deal, line, address, code, byline, is_private)
    if request.method == "POST":
        return _play_from(request, game, shown, is_final_line=try_number == tries)
    return _show(request, game, shown, try_number)


def _open_as_help(request: Request, game: Game) -> HttpResponse:
    access.require_review_as_help(visitor.owner_of(request), game)
    if not game.is_over and stakes.cost_of(game, Command.HINT):
        return redirect(f"{game.get_absolute_url()}?ask={Command.HINT}")
    lifelines.lifeline_of(game)  # first, so that a busy solver costs the player nothing
    if not access.is_on_record(game):
        reviews.count_as_helped(game)
    return redirect("review", game.code)


def _play_from(
    request: Request, game: Game, shown: viewer.Replay, *, is_final_line: bool
) -> HttpResponse:
    index = viewer.turn_asked(request, shown)
    if access.is_on_record(game) or not is_final_line:
        return viewer.play_from(request, shown, index)
    branching.undo_to(game, index)
    return redirect(game)


def _show(request: Request, game: Game, shown: viewer.Replay, try_number: int) -> HttpResponse:
    lifeline = lifelines.lifeline_of(game, try_number)
    index = viewer.turn_asked(request, shown, default=captions.highlight_of(lifeline))
    is_step = request.htmx and "move" in request.GET
    context: dict[str, object] = {"game": game}
    is_mine = access.owns(visitor.owner_of(request), game)
    if not is_step:
        context["summary"] = summary.of(game, try_number, lifeline, is_mine=is_mine)
        if request.htmx:
            return render(request, "board/review.html", context | _news_for_ending(request, game))
        context["par"] = _par_in_review(game)
        context["strip"] = strip_of(lifeline)
    is_own_winning_line = is_mine and game.status == Game.Status.WON and not lifeline.better
    if not is_own_winning_line:
        watching.note(request, game.deal)
    caption = captions.at(index, lifeline, shown)
    context |= viewer.frame_of(shown, index, caption.marks) | {"caption": caption}
    return render(request, "lifeline/frame.html" if is_step else "review.html", context)


@require_safe
def par_news(request: Request, code: str) -> HttpResponse:
    """What an open ending or review asks for while a proof is on its way. Until then, 204."""
    game, owner = game_named(code), visitor.owner_of(request)
    is_review = "review" in request.GET
    if is_review or not (access.owns(owner, game) and best_line.is_whole_win(game)):
        access.require_review(owner, game)
    if not request.htmx:
        return redirect(game)
    if proof_queue.awaits_proof(game) or (is_review and proof_queue.awaits_detour(game)):
        return HttpResponse(status=204)
    if is_review:
        return render(request, "lifeline/par.html", {"game": game, "par": _par_in_review(game)})
    return render(request, "board/par.html", {"game": game} | _news_for_ending(request, game))


def _par_in_review(game: Game) -> par.Par:
    if not limits.is_sessionless.get():  # someone who only looks stores nothing
        proof_queue.note_review(game)
    return par.for_review(game)


def _news_for_ending(request: Request, game: Game) -> dict[str, object]:
    """The ending may have been drawn before the proof that makes its game perfect."""
    context: dict[str, object] = {"par": par.for_ending(game)}
    is_news = access.owns(visitor.owner_of(request), game) and perfect_games.is_perfect(game)
    return context | ({"news": ending.praise_of(request, game)} if is_news else {})


@show_or_post
def replay(request: Request, code: str) -> HttpResponse:
    game, owner = game_named(code), visitor.owner_of(request)
    access.require_replay(owner, game)
    address, byline = reverse("replay", args=[code]), viewer.byline_of(game)
    is_private = not request.htmx and bool(secrecy.secret_of(game))  # a step draws no menu
    title = pgettext("noun: a recording of a game", "Replay")
    shown = viewer.Replay(title, game.deal, game.history.line, address, code, byline, is_private)
    # A shared game's own address opens at the deal, which a friend may want to play unspoiled.
    is_watching = request.path == address or viewer.turn_asked(request, shown) > 0
    return viewer.respond(request, shown, is_help=is_watching and not access.owns(owner, game))


@show_or_post
def game_solution(request: Request, code: str) -> HttpResponse:
    game = game_named(code)
    access.require_finished(visitor.owner_of(request), game)
    return viewer.show_solution(request, game.deal, request.path)


@show_or_post
def deal_solution(request: Request, rules: str, number: str) -> HttpResponse:
    return viewer.show_solution(request, deal_named(rules, number), request.path)
