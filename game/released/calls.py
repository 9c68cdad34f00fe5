"""Released names that have no successor, or one that takes other arguments."""

from game.models import Deal, Game
from game.services import access
from game.views.parts.request import Request
from game.views.parts.visitor import owner_of

LOOKING_SECONDS = 7 * 24 * 60 * 60


def address_of(game: Game) -> str:
    return game.get_absolute_url()


def is_htmx(request: Request) -> bool:
    return bool(request.htmx)


def owns(request: Request, game: Game) -> bool:
    return access.owns(owner_of(request), game)


def unless_unfinished(request: Request, game: Game) -> Game:
    access.require_finished(owner_of(request), game)
    return game


def unless_secret(deal: Deal, *, for_own_replay: bool = False) -> Deal:
    access.require_open_deal(deal, for_own_replay=for_own_replay)
    return deal
