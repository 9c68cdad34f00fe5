"""What a player's profile shows."""

from contextlib import suppress
from typing import NamedTuple

from django.db.models import Count, Q, QuerySet

from game.engine.games import GAMES, THREECELL
from game.engine.rules import Rules
from game.models import Game, Player, Tally
from game.models.player import name_key
from game.services.play import secrecy
from game.services.study import review
from game.solver.runtime import Busy

CHARTED = 30
PARS_AT_ONCE = 3  # a page view works out this many missing pars, if the solver is free


class Record(NamedTuple):
    """A player's streak games of one kind."""

    rules: Rules
    tally: Tally
    finished: int
    won: int


def named(name: str) -> Player | None:
    return Player.objects.filter(name_key=name_key(name)).first() if name.isprintable() else None


def records(player: Player) -> list[Record]:
    """ThreeCell's first, played or not."""
    finished = player.games.filter(mode=Game.Mode.STREAK).exclude(result=Game.Result.OPEN)
    totals = finished.values_list("rules_key").annotate(
        finished=Count("*"), won=Count("id", filter=Q(result=Game.Result.WON))
    )
    counts = {key: (played, won) for key, played, won in totals}
    tallies = {streak.rules_key: streak.tally for streak in player.streaks.all()}
    return [
        Record(rules, tallies.get(key, Tally()), *counts.get(key, (0, 0)))
        for key, rules in GAMES.items()
        if key in counts or rules is THREECELL
    ]


def history(player: Player, *, with_unfinished: bool) -> QuerySet[Game]:
    games = player.games.select_related("deal").defer("played", "undone", "plan").order_by("-id")
    return games if with_unfinished else games.exclude(status=Game.Status.PLAYING)


def against_par(player: Player) -> list[tuple[Game, int]]:
    """Recent ranked wins, oldest first, each with its score less par."""
    wins = history(player, with_unfinished=False).filter(result=Game.Result.WON)[:CHARTED]
    shown = [
        game
        for game in wins
        if game.mode == Game.Mode.STREAK or not secrecy.secret_in(game.deal.position)
    ]
    with suppress(Busy):
        for game in [game for game in shown if game.deal.par is None][:PARS_AT_ONCE]:
            review.with_par(game.deal, patience=0)
    return [(game, game.score - game.deal.par) for game in shown[::-1] if game.deal.par is not None]
