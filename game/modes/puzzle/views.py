"""A puzzle before and after its game exists, and the lines that explain it."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_safe

from game.engine.turns import Turn, as_turns
from game.engine.words import in_digits, paragraph
from game.models import Game
from game.modes.puzzle import KEY, catalogue, own, proofs, serving, showing
from game.modes.puzzle.catalogue import CatalogueEntry
from game.services.play import access
from game.solver.puzzles import shipped
from game.views.parts import board, posts, viewer, visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import game_named, show_or_post, whole_number
from game.views.parts.request import Request


@require_safe
def next_puzzle(request: Request) -> HttpResponse:
    return redirect(serving.next_address(visitor.seated_owner(request)))


@show_or_post
def numbered(request: Request, number: str, again: bool = False) -> HttpResponse:
    wanted = whole_number(number) or 0
    if not 1 <= wanted <= shipped.count():
        last = in_digits(shipped.count())
        raise NotFound(_("Our puzzles are numbered from 1 to %(last)s.") % {"last": last})
    return _attempt(request, catalogue.numbered(wanted), again)


@show_or_post
def mine(request: Request, code: str, again: bool = False) -> HttpResponse:
    made = catalogue.own_puzzles(visitor.owner_of(request)).made()
    if not (found := made.filter(game_code=code).first()):
        raise NotFound(
            _("You have no puzzle at this address. One from a game is its player's alone.")
        )
    if secret := own.secret_of(found):
        raise PermissionDenied(paragraph(secret.reason, _("This puzzle waits until then.")))
    return _attempt(request, catalogue.entry_for(found), again)


def _attempt(request: Request, entry: CatalogueEntry, again: bool) -> HttpResponse:
    """Show or play the visitor's latest game of the puzzle, or else a fresh board of it."""
    owner = visitor.seated_owner(request)
    address = entry.address_again if again else entry.address
    latest = catalogue.latest_at(owner, entry)
    after = latest.code if latest else ""
    if request.method != "POST":
        if latest and not (again and latest.is_over):
            return board.show(request, latest)
        return board.show(request, catalogue.unstarted(owner, entry, after, address), after=after)
    meant = catalogue.unstarted(owner, entry, request.POST.get("after", ""), address)
    posts.require_own_plays(request, meant, latest)
    if latest and not (latest.is_over and request.POST.get("after") == after):
        return posts.respond(request, latest)
    return posts.respond(request, catalogue.unstarted(owner, entry, after, address))


@show_or_post
def answer(request: Request, code: str) -> HttpResponse:
    game = _finished_attempt(request, code)
    puzzle = catalogue.entry_of(game).puzzle
    turns = as_turns(puzzle.position, puzzle.line)
    return _show_line(request, pgettext("to a puzzle", "Answer"), game, turns)


@show_or_post
def why(request: Request, code: str) -> HttpResponse:
    game = _finished_attempt(request, code)
    if not showing.has_slipped(game):
        raise NotFound(_("No move went wrong in this attempt."))
    line = game.history.line
    line += proofs.refutation_of(catalogue.entry_of(game).puzzle, line).line
    return _show_line(request, _("Why it fails"), game, line)


def _show_line(request: Request, title: str, game: Game, line: list[Turn]) -> HttpResponse:
    page = "modes/puzzle/explanation.html"
    replay = viewer.Replay(
        title, game.deal, line, request.path, game.code, is_private=True, template=page
    )
    return viewer.respond(request, replay)


def _finished_attempt(request: Request, code: str) -> Game:
    game, owner = game_named(code), visitor.owner_of(request)
    if game.mode != KEY:
        raise NotFound(_("This game isn't a puzzle."))
    access.require_owner(owner, game)
    access.require_review(owner, game)
    return game
