"""What a ranked game stands to lose, so that nothing is lost without asking first."""

from copy import copy

from django.utils import timezone

from game.models import Game
from game.models.daily import closing_time
from game.services.play.commands import Command
from game.services.rankings import standings

_TAKING_BACK = (Command.UNDO, Command.RESTART)


def still_ranks(game: Game) -> bool:
    if game.result != Game.Result.OPEN:
        return False
    if game.round:
        return not game.round.tournament.has_closed
    return not game.day or timezone.now() < closing_time(game.day)


def cost_of(game: Game, command: Command) -> str:
    """What the command would cost, in a player's words. Blank if nothing."""
    if command in _TAKING_BACK and not game.is_clean:
        return ""
    if command not in (*_TAKING_BACK, Command.RESIGN, Command.HINT) or not still_ranks(game):
        return ""
    if game.mode == Game.Mode.STREAK:
        return _streak_cost(game, command)
    if command in _TAKING_BACK:
        return "A win will no longer be clean, and clean wins rank first."
    return "This ends your one ranked attempt at this deal, with no win."


def costs_ahead(game: Game) -> dict[str, dict[str, str]]:
    """What a table must be able to ask with no network, while the game is clean and after."""
    costs = {}
    for name, is_clean in (("clean", game.is_clean), ("unclean", False)):
        later = copy(game)
        later.is_clean = is_clean
        costs[name] = {each.value: cost_of(later, each) for each in (*_TAKING_BACK, Command.RESIGN)}
    return costs


def _streak_cost(game: Game, command: Command) -> str:
    tally = standings.tally_of(game.player_id, game.rules_key)
    tally = tally.after(game.result, game.is_clean, game.is_hidden)
    if command in _TAKING_BACK:
        if tally.clean_wins:
            return f"This ends your clean streak of {tally.clean_wins}. Your win streak is safe."
        return "This game then won't start a clean streak. It still counts for your win streak."
    if not tally.wins:
        cost = "This counts as a loss for your streak."
    elif tally.clean_wins:
        clean = f"your clean streak of {tally.clean_wins}"
        cost = f"This ends your win streak of {tally.wins} and {clean}."
    else:
        cost = f"This ends your win streak of {tally.wins}."
    return f"{cost} The game goes on as practice." if command is Command.HINT else cost
