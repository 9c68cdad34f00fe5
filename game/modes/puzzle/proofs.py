"""What the solver proves of an attempt for its table to tell. Each is searched for once."""

from contextlib import suppress
from functools import lru_cache

from django.core.cache.backends.locmem import LocMemCache

from game.engine.position import Position
from game.engine.turns import Turn
from game.notation.history import log_of
from game.notation.stored import pack_position
from game.services.codes import code_for
from game.services.waiting import release_connection
from game.solver import runtime
from game.solver.puzzles import judging
from game.solver.puzzles.judging import Refutation
from game.solver.puzzles.puzzle import Puzzle
from game.solver.verdict import Verdict

PATIENCE = 2.0  # seconds. The play is stored already, and can be told without its proof

# The viewer asks for a refutation at every step, and many players make the same slip.
_refutations = LocMemCache("refutations", {"TIMEOUT": None, "OPTIONS": {"MAX_ENTRIES": 1024}})


def refutation_of(puzzle: Puzzle, line: list[Turn], patience: float | None = None) -> Refutation:
    key = code_for(puzzle.position.rules.key, pack_position(puzzle.position), log_of(line))
    refutation: Refutation | None = _refutations.get(key)
    if refutation is None:
        release_connection()
        with runtime.quick_searcher(patience) as searcher:
            refutation = judging.refute(searcher, puzzle, line)
        _refutations.set(key, refutation)
    return refutation


def is_proved_winnable(position: Position) -> bool:
    """A move that the judge can't settle is let through, but mustn't be called right."""
    with suppress(runtime.Busy):
        return _verdict_on(position) is Verdict.WINNABLE
    return False


@lru_cache(maxsize=1024)
def _verdict_on(position: Position) -> Verdict:
    release_connection()
    with runtime.quick_searcher(PATIENCE) as searcher:
        return searcher.solve(position, judging.ESCAPE_NODES).verdict
