"""Starting streak games."""

from contextlib import suppress

from game.engine.rules import Rules
from game.models import Game, Owner
from game.services.errors import Stale
from game.services.play import deals, games
from game.services.play.saving import store
from game.services.rankings import standings


def open_game(player_id: int, rules: Rules) -> Game | None:
    candidates = Game.objects.filter(mode=Game.Mode.STREAK, result=Game.Result.OPEN)
    return candidates.filter(player_id=player_id, rules_key=rules.key).first()


def start(player_id: int, rules: Rules) -> None:
    """See that the player has an open streak game. It is stored before any card shows."""
    if open_game(player_id, rules):
        return
    owner = Owner(player_id)
    game = games.unstarted(owner, deals.winnable_secret(rules), mode=Game.Mode.STREAK)
    tally = standings.tally_of(player_id, rules.key)
    stakes = {"wins_before": tally.wins, "clean_wins_before": tally.clean_wins}
    games.set_aside(owner)
    with suppress(Stale):  # the database let a racing start through instead
        store(game, {"result": Game.Result.OPEN, **stakes})
