"""A stored game's page."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from game.services.play import access
from game.views.pages import review
from game.views.parts import board, posts, visitor, watching
from game.views.parts.errors import error_page
from game.views.parts.parsing import game_named, show_or_post
from game.views.parts.request import Request


@show_or_post
def game(request: Request, code: str) -> HttpResponse:
    game, owner = game_named(code), visitor.owner_of(request)
    is_mine = access.owns(owner, game)
    wants_to_play = not access.is_on_record(game) or (request.method == "POST" and not game.is_over)
    if wants_to_play and game.player_id and not owner.player_id:
        reason = _("You aren't signed in. If this game is yours, sign in to carry on: it is safe.")
        return error_page(request, 403, _("Sign in to play on"), reason, offers_sign_in=True)
    if request.method == "POST":
        access.require_owner(owner, game)
        watching.store_notes(request, owner, game.deal)
        return posts.respond(request, game)
    return board.show(request, game) if is_mine else review.replay(request, code)
