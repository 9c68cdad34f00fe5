"""What a game stands to lose, so that nothing is lost without asking first."""

from copy import copy

from django.utils.translation import gettext as _

from game.models import Game
from game.services.commands import Command
from game.services.mode import mode_of, ranked_mode_of

TAKING_BACK = (Command.UNDO, Command.RESTART)
AGREEABLE = (*TAKING_BACK, Command.RESIGN)  # a table makes these itself, once it has asked


def still_ranks(game: Game) -> bool:
    return game.result == Game.Result.OPEN and ranked_mode_of(game).is_in_time(game)


def has_lapsed(game: Game) -> bool:
    """Whether it was a ranked attempt, left unfinished until too late."""
    return bool(game.result) and not game.is_over and not ranked_mode_of(game).is_in_time(game)


def cost_of(game: Game, command: Command) -> str:
    """What the command would cost, in a player's words. Blank if nothing."""
    spoils_clean_game = command in TAKING_BACK and game.is_clean
    forfeits = command in (Command.RESIGN, Command.HINT)
    if (spoils_clean_game or forfeits) and still_ranks(game):
        return ranked_mode_of(game).cost_of(game, command)
    is_first_help = command is Command.HINT and not game.is_helped
    if (spoils_clean_game or is_first_help) and mode_of(game).is_contested(game):
        if is_first_help:
            return _("You can still win, but wins with help rank last.")
        return cost_to_only_attempt(command)
    return ""


def warnings_for(game: Game) -> dict[str, str]:
    """By command: what a table asks about, though no ranking is at stake."""
    return {Command.RESIGN.value: mode_of(game).warning_on_giving_up(game)}


def costs_ahead(game: Game) -> dict[str, dict[str, str]]:
    """What a table must be able to ask with no network, while the game is clean and after."""
    costs = {}
    for name, is_clean in (("clean", game.is_clean), ("unclean", False)):
        later = copy(game)
        later.is_clean = is_clean
        costs[name] = {each.value: cost_of(later, each) for each in AGREEABLE}
    return costs


def cost_to_only_attempt(command: Command) -> str:
    """For modes that give a player one attempt at a deal, and rank clean wins first."""
    if command in TAKING_BACK:
        return _("You can still win, but wins with no undo rank first.")
    return _("This ends your one ranked attempt at this deal.")
