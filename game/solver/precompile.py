"""Run as a program, this fills the kernel's cache."""

import os

from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.solver.search import Searcher


def exercise() -> None:
    """Call each of the kernel's entry points, which compiles it or loads it from the cache."""
    searcher = Searcher(100_000)
    position = numbered_deal(THREECELL, 1)
    searcher.shorten(position, searcher.solve(position), width=1)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    exercise()
