"""The pages that show a game."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_http_methods, require_safe

from game.engine.games import GAMES, THREECELL
from game.engine.rules import Rules
from game.models import Deal
from game.notation.errors import Unreadable, quoted
from game.notation.numbers import read_deal_number
from game.services import deals, games
from game.views import board, playing, visitor
from game.views.errors import NotFound

OFFERED = "offered"  # the session's fresh deal, so that a reload or a second tab shows the same

show_or_post = require_http_methods(["GET", "HEAD", "POST"])


def rules_named(key: str) -> Rules:
    if key not in GAMES:
        raise NotFound(f"We have no game called {quoted(key)}.")
    return GAMES[key]


def deal_named(key: str, number: str) -> Deal:
    try:
        return deals.numbered(rules_named(key), read_deal_number(number))
    except Unreadable as error:
        raise NotFound(str(error)) from None


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    owner = visitor.seated_owner(request)
    if game := games.in_progress(owner):
        return board.show(request, game)
    offered = request.session.get(OFFERED)
    deal = deals.numbered(GAMES[offered[0]], offered[1]) if offered else None
    if deal is None or games.latest_on(owner, deal):
        deal = deals.numbered(THREECELL, deals.random_number())
        request.session[OFFERED] = [deal.rules_key, deal.number]
    return practise(request, deal)


@show_or_post
def deal(request: HttpRequest, rules: str, number: str) -> HttpResponse:
    return practise(request, deal_named(rules, number))


def practise(request: HttpRequest, deal: Deal) -> HttpResponse:
    """Show or play the visitor's open game on a deal, or else a fresh board of it."""
    owner = visitor.seated_owner(request)
    latest = games.latest_on(owner, deal)
    after = latest.code if latest else ""
    if request.method != "POST":
        if latest and not latest.is_over:
            return board.show(request, latest)
        return board.show(request, games.unstarted(owner, deal, after), after=after)
    if latest and (not latest.is_over or request.POST.get("after") != after):
        return playing.reply_stale(request, latest)
    request.session.modified = True  # each new game renews a guest's cookie
    return playing.respond(request, games.unstarted(owner, deal, after))


@show_or_post
def game(request: HttpRequest, code: str) -> HttpResponse:
    game = games.by_code(code)
    if game is None:
        raise NotFound("There is no game at this address.")
    if not visitor.owns(request, game):
        raise PermissionDenied("This game belongs to another player.")
    return playing.respond(request, game) if request.method == "POST" else board.show(request, game)
