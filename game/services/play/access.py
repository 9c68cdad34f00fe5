"""Who may see what of a game."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from game.engine.words import paragraph
from game.models import Deal, Game, Owner
from game.services.mode import mode_of
from game.services.play import secrecy, stakes


def owns(owner: Owner, game: Game) -> bool:
    """The one check of ownership."""
    return game.owner == owner


def require_owner(owner: Owner, game: Game) -> None:
    if not owns(owner, game):
        raise PermissionDenied(_("This game belongs to another player."))


def is_on_record(game: Game) -> bool:
    """Whether it may be looked back on."""
    return game.is_over or stakes.has_lapsed(game)


def require_finished(owner: Owner, game: Game) -> None:
    if not is_on_record(game):
        raise PermissionDenied(
            _("Your game is still being played. It can be seen once it ends.")
            if owns(owner, game)
            else _("Another player's game is still being played. It can be seen once it ends.")
        )


def require_open_deal(deal: Deal, *, for_own_replay: bool = False) -> None:
    secret = secrecy.secret_in(deal.position)
    if secret and not (for_own_replay and secret.allows_own_replay):
        # Translators: After a sentence that says until when a deal is secret.
        raise PermissionDenied(paragraph(secret.reason, _("This page waits until then.")))


def require_review(owner: Owner, game: Game) -> None:
    """A game in play has one for its owner, once it counts as helped."""
    if game.is_helped:
        require_review_as_help(owner, game)
    else:
        require_finished(owner, game)
        require_open_deal(game.deal)


def require_review_as_help(owner: Owner, game: Game) -> None:
    is_for_fun = game.result != Game.Result.OPEN and not mode_of(game).is_exercise
    if not (is_for_fun and owns(owner, game)):
        require_finished(owner, game)
    require_open_deal(game.deal)


def require_replay(owner: Owner, game: Game) -> None:
    require_finished(owner, game)
    require_open_deal(game.deal, for_own_replay=owns(owner, game))


def require_export(owner: Owner, game: Game) -> None:
    if not owns(owner, game):
        require_finished(owner, game)
    require_open_deal(game.deal)
