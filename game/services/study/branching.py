"""Practice from any position of a replay."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from django.utils import timezone
from django.utils.translation import gettext as _

from game.engine.turns import Turn, position_after, score_of
from game.models import Deal, Game, Owner
from game.notation.history import log_of
from game.notation.stored import pack_position
from game.services.commands import Command
from game.services.errors import Refused, Stale
from game.services.mode import PRACTICE
from game.services.play import games
from game.services.play.judging import Play, perform_all
from game.services.play.saving import store


def practise_from(owner: Owner, deal: Deal, turns: Sequence[Turn]) -> str:
    """The code of a practice game that has these turns behind it, to undo if wanted."""
    position = position_after(deal.position, turns)
    if position.is_won:
        raise Refused(_("That position is already won. Step back to play from an earlier one."))
    played = log_of(turns)
    latest = games.latest_on(owner, deal, PRACTICE)
    # A repeated post finds the game that the first one made.
    with suppress(Stale):
        if latest and not latest.is_over and latest.played == played:
            game = latest
            store(game, {"played_at": timezone.now(), "set_aside": False})
        else:
            game = games.unstarted(owner, deal, PRACTICE, latest.code if latest else "")
            game.head_start = len(turns)
            score = score_of(chain.from_iterable(turns))
            store(game, {"played": played, "snapshot": pack_position(position), "score": score})
    return game.code


def undo_to(game: Game, turn: int) -> None:
    """Take an unranked game in play back to a turn of its line. Redo brings the rest again."""
    undos = game.history.length - turn
    with suppress(Stale):  # a repeated post finds it done
        perform_all(game, [Play(Command.UNDO, game.version + each) for each in range(undos)])
