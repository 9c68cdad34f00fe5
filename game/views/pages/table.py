"""The pages that show a game."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engine.games import THREECELL
from game.models import Deal, Game
from game.modes.streak import views as streak
from game.services.play import deals, games
from game.views.pages import review as looking_back
from game.views.parts import board, posts, visitor
from game.views.parts.errors import error_page
from game.views.parts.parsing import deal_named, game_named, show_or_post

OFFERED = "offered"  # the session's fresh deal, so that a reload or a second tab shows the same


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    owner = visitor.seated_owner(request)
    if game := games.in_progress(owner):
        return board.show(request, game)
    if owner.player_id:
        return streak.show(request, THREECELL)
    offered = request.session.get(OFFERED)
    deal = deals.numbered(THREECELL, offered) if offered else None
    if deal is None or games.latest_on(owner, deal):
        number = deals.fresh_number(THREECELL, visitor.preferences_of(request).difficulty)
        deal = deals.numbered(THREECELL, number)
        request.session[OFFERED] = number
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
    if "plays" in request.POST and not _names_own_game(request, deal, latest):
        raise PermissionDenied("Those moves were made before you signed in or out.")
    if latest and (not latest.is_over or request.POST.get("after") != after):
        return posts.reply_stale(request, latest)
    deals.assess(deal, patience=0)
    return posts.respond(request, games.unstarted(owner, deal, after))


def _names_own_game(request: HttpRequest, deal: Deal, latest: Game | None) -> bool:
    """A deal's address is everyone's, and plays can wait for longer than a sign-in lasts."""
    meant = games.unstarted(visitor.owner_of(request), deal, request.POST.get("after", ""))
    return request.POST.get("game") in (meant.code, (latest or meant).code)


@show_or_post
def game(request: HttpRequest, code: str) -> HttpResponse:
    game = game_named(code)
    if visitor.owns(request, game):
        posting = request.method == "POST"
        return posts.respond(request, game) if posting else board.show(request, game)
    if game.player_id and not game.is_over and not visitor.player_of(request):
        reason = "You aren't signed in. If this game is yours, sign in to carry on: it is safe."
        return error_page(request, 403, "Sign in to play on", reason, offers_sign_in=True)
    if request.method == "POST":
        raise PermissionDenied("This game belongs to another player.")
    return looking_back.replay(request, code)
