"""Puzzles from where an owner lost their own games. Each lost game is searched once."""

import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import islice

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from game.engine.circles import is_going_in_circles
from game.engine.moves import legal_moves
from game.engine.turns import positions_along
from game.models import Game, Owner, OwnPuzzle
from game.modes.puzzle import catalogue, ratings
from game.notation.stored import pack_position, pack_turn
from game.services.play import games, secrecy
from game.services.play.modes import Secret, whole_game_modes
from game.services.waiting import release_connection
from game.solver import advice, runtime
from game.solver.puzzles import making
from game.solver.puzzles.puzzle import Puzzle
from game.solver.verdict import Verdict

RECENT_GAMES = 200  # older losses are long forgotten
LOSSES_READ = 20
SEARCHED_AT_ONCE = 3
PATIENCE = 0.3  # seconds, for the solver to be free; no further game is begun after as long
LONGEST_TURNS = 1_000
LEFT_BEHIND = timedelta(minutes=10)


def next_for(owner: Owner) -> OwnPuzzle | None:
    """One that they have yet to try. A busy solver leaves the looking for another time."""
    untried = catalogue.own_puzzles(owner).filter(is_tried=False).exclude(layout="")
    for own in untried.order_by("pk")[:LOSSES_READ]:
        if not secret_of(own):
            return own
    deadline = time.monotonic() + PATIENCE
    with suppress(runtime.Busy):
        for game in islice(_unsearched_losses(owner), SEARCHED_AT_ONCE):
            own = _keep(game, _puzzle_in(game))
            if own.layout:
                return own
            if time.monotonic() > deadline:
                break
    return None


def secret_of(own: OwnPuzzle) -> Secret | None:
    """A deal can come to rank after it was lost in practice."""
    lost = games.by_code(own.game_code)
    if lost:
        return secrecy.secret_of(lost)
    return secrecy.secret_in(catalogue.entry_for(own).puzzle.position)


def _unsearched_losses(owner: Owner) -> Iterator[Game]:
    recent = Game.objects.owned_by(owner).order_by("-id").values("pk")[:RECENT_GAMES]
    left = Q(set_aside=True) | Q(played_at__lt=timezone.now() - LEFT_BEHIND)
    losses = (
        Game.objects.filter(pk__in=recent, mode__in=whole_game_modes())
        .filter(Q(status=Game.Status.RESIGNED) | Q(left, status=Game.Status.PLAYING))
        .exclude(played="")
        .exclude(code__in=catalogue.own_puzzles(owner).values("game_code"))
    )
    for game in losses.select_related("deal").order_by("-id")[:LOSSES_READ]:
        if (game.is_over or _is_stuck(game)) and not secrecy.secret_of(game):
            yield game


def _is_stuck(game: Game) -> bool:
    moves = legal_moves(game.position)
    return not moves or is_going_in_circles(game.position, moves)


def _puzzle_in(game: Game) -> Puzzle | None:
    positions = positions_along(game.deal.position, game.history.line[:LONGEST_TURNS])
    release_connection()
    # Two turns with the solver, so that others' moves can pass between them.
    with runtime.quick_searcher(PATIENCE) as searcher:
        if searcher.solve(positions[-1]).verdict is not Verdict.UNWINNABLE:
            return None
        point = advice.turning_point(searcher, positions)
    if not point or not point.is_exact:
        return None
    with runtime.quick_searcher(PATIENCE) as searcher:
        return making.escape_from(searcher, positions[point.turns])


@transaction.atomic
def _keep(game: Game, puzzle: Puzzle | None) -> OwnPuzzle:
    puzzler = ratings.locked_puzzler(game.owner)
    facts = {"puzzler": puzzler, "rules_key": game.rules_key, "lost_at": game.played_at}
    if puzzle:
        layout = pack_position(puzzle.position)
        is_known = (
            catalogue.is_shipped(layout) or puzzler.own_puzzles.filter(layout=layout).exists()
        )
        if not is_known:
            facts |= {"layout": layout, "length": puzzle.length, "line": pack_turn(puzzle.line)}
    return OwnPuzzle.objects.get_or_create(facts, game_code=game.code)[0]
