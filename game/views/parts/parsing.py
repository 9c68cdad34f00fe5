"""Reading the parts of a request that several views share."""

from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from game.engine.games import find_rules
from game.engine.rules import Rules
from game.models import Deal, Game, Paste
from game.notation.errors import Unreadable, quoted
from game.notation.numbers import read_deal_number
from game.services.mode import mode_of
from game.services.play import deals, games
from game.views.parts.errors import NotFound
from game.views.parts.request import Request

show_or_post = require_http_methods(["GET", "HEAD", "POST"])


def whole_number(text: str) -> int | None:
    return int(text) if text.isascii() and text.isdigit() and len(text) < 16 else None


def page_number(request: Request) -> int:
    return whole_number(request.GET.get("page", "")) or 1


def is_on_site(address: str) -> bool:
    return address[:1] == "/" and url_has_allowed_host_and_scheme(address, None)


def way_back(request: Request) -> str:
    """The page of this site that the visitor left to come here. Blank if there is none."""
    path = request.GET.get("next", "")
    return path if is_on_site(path) else ""


def rules_named(key: str) -> Rules:
    if rules := find_rules(key):
        return rules
    raise NotFound(_("We have no game called %(quoted)s.") % {"quoted": quoted(key)})


def deal_named(key: str, number: str) -> Deal:
    try:
        return deals.numbered(rules_named(key), read_deal_number(number))
    except Unreadable as error:
        raise NotFound(str(error)) from None


def game_named(code: str) -> Game:
    game = games.by_code(code)
    if game is None:
        raise NotFound(_("We can't find a game at this address."))
    mode_of(game)  # refuses a game that no mode answers for
    return game


def paste_named(code: str) -> Paste:
    paste = Paste.objects.select_related("deal").filter(code=code).first()
    if paste is None:
        raise NotFound(_("We can't find a board at this address."))
    return paste
