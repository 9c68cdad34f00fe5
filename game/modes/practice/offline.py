"""Games that a browser deals for itself: the table that it deals on, and where it sends them."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.dealing import FIRST_DEAL, numbered_deal
from game.models import Deal, Game, Owner
from game.notation.stored import pack_position
from game.services.mode import PRACTICE, mode_of
from game.services.play import access, deals, games
from game.views.parts import board, posts, visitor, watching
from game.views.parts.keeping import mark_of
from game.views.parts.parsing import deal_named, rules_named, show_or_post
from game.views.parts.request import Request


@require_safe
def blank_table(request: Request, rules: str) -> HttpResponse:
    """The usual table, with a script that lays out other cards before anyone sees these."""
    chosen = rules_named(rules)
    deal = Deal(rules_key=chosen.key, layout=pack_position(numbered_deal(chosen, FIRST_DEAL)))
    game = games.unstarted(visitor.owner_of(request), deal, PRACTICE)
    game.unstarted_address = request.path
    game.is_by_number = True  # so that New game deals the same rules
    partials = mode_of(game).partials | {"title": "modes/practice/blank_title.html"}
    return board.show(request, game, extra={"partials": partials, "is_blank": True}, patience=None)


@show_or_post
def game(request: Request, mark: str, rules: str, number: str, code: str) -> HttpResponse:
    """The browser draws the code, so a post that comes twice, or from two tabs, makes one game."""
    owner = visitor.seated_owner(request)
    begun = games.by_code(code) or _unstarted(request, owner, mark, deal_named(rules, number), code)
    access.require_owner(owner, begun)
    if request.method != "POST":
        return board.show(request, begun, patience=0)
    deals.assess(begun.deal, patience=0)
    watching.store_notes(request, owner)
    reply = posts.respond(request, begun)
    games.set_aside_all_but_latest(owner)
    return reply


def _unstarted(request: Request, owner: Owner, mark: str, deal: Deal, code: str) -> Game:
    # What a guest began follows them into their account, as their stored games do.
    earlier_selves = [Owner(), visitor.former_guest(request) or Owner()]
    if mark not in map(mark_of, [owner, *earlier_selves]):
        raise PermissionDenied(_("This game was dealt before you signed in or out."))
    begun = games.unstarted(owner, deal, PRACTICE)
    begun.code, begun.unstarted_address = code, request.get_full_path()
    begun.is_by_number = request.GET.get("by") == "number"
    return begun
