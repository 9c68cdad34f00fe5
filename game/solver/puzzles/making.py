"""Making puzzles: from seeded shuffles for the shipped set, and from a player's own lost games."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from game.engine.cards import DECK
from game.engine.dealing import lay_out
from game.engine.games import THREECELL
from game.engine.position import Position
from game.engine.turns import as_turns, positions_along
from game.solver.puzzles.commitments import Reach, settled, stage
from game.solver.puzzles.endgames import endgame_at
from game.solver.puzzles.escapes import LATER_SHUFFLES, escape_at
from game.solver.puzzles.judging import ESCAPE_NODES
from game.solver.puzzles.puzzle import Goal, Puzzle
from game.solver.verdict import Verdict

if TYPE_CHECKING:
    from game.solver.search import Searcher

DEAL_NODES = 30_000
OWN_NODES = 1_000_000  # for all the searches of one position from a player's game
OWN_RATING = 1_500


def puzzles_from(searcher: "Searcher", shuffle: int, goal: Goal) -> Iterator[Puzzle]:
    """Puzzles met on the way to winning a shuffle that no deal's number names."""
    deal = lay_out(THREECELL, Random(f"puzzle {shuffle}").sample(DECK, len(DECK)))
    line = as_turns(deal, searcher.solve(deal, DEAL_NODES).moves)
    positions = {stage(position): position for position in positions_along(deal, line)[1:]}
    for position in reversed(positions.values()):
        if goal is Goal.WIN:
            found = endgame_at(position)
        else:
            found = escape_at(searcher, position) if position.cells.count(None) < 3 else None
        if found:
            yield found


def escape_from(searcher: "Searcher", position: Position) -> Puzzle | None:
    """One commitment to get right, under any rules, if one is proved to win and one to lose."""
    position = settled(position)
    limit = searcher.nodes_spent + OWN_NODES
    way, has_trap = None, False
    for choice in Reach(position, LATER_SHUFFLES):
        verdict = searcher.solve(choice.after, ESCAPE_NODES).verdict
        has_trap |= verdict is Verdict.UNWINNABLE
        if verdict is Verdict.WINNABLE:
            way = way or choice
        if way and has_trap:
            return Puzzle(Goal.ESCAPE, position, 1, OWN_RATING, way.moves)
        if searcher.nodes_spent > limit:
            break
    return None
