"""A quick verdict for a table to tell. Each is searched for once."""

from contextlib import suppress
from functools import lru_cache

from game.engine.position import Position
from game.services.waiting import release_connection
from game.solver import runtime
from game.solver.verdict import Verdict


def verdict_on(position: Position, patience: float, nodes: int = runtime.QUICK_NODES) -> Verdict:
    """Unknown, if the solver isn't free within `patience` seconds."""
    with suppress(runtime.Busy):
        return _solved(position, patience, nodes)
    return Verdict.UNKNOWN


@lru_cache(maxsize=2048)
def _solved(position: Position, patience: float, nodes: int) -> Verdict:
    release_connection()
    with runtime.quick_searcher(patience) as searcher:
        return searcher.solve(position, nodes).verdict
