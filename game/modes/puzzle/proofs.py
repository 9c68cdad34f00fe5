"""What the solver proves of an attempt for its table to tell. Each is searched for once."""

from django.core.cache.backends.locmem import LocMemCache

from game.engine.position import Position
from game.engine.turns import Turn
from game.notation.history import log_of
from game.notation.stored import pack_position
from game.services.codes import code_for
from game.services.study.verdicts import verdict_on
from game.services.waiting import release_connection
from game.solver import runtime
from game.solver.puzzles.judging import ESCAPE_NODES
from game.solver.puzzles.puzzle import Puzzle
from game.solver.puzzles.refuting import Refutation, refute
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
            refutation = refute(searcher, puzzle, line)
        _refutations.set(key, refutation)
    return refutation


def is_proved_winnable(position: Position) -> bool:
    """A move that the judge can't settle is let through, but mustn't be called right."""
    return verdict_on(position, PATIENCE, ESCAPE_NODES) is Verdict.WINNABLE
