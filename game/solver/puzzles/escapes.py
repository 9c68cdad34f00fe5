"""Finding Escape puzzles, and measuring how hard they are."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import log2
from typing import TYPE_CHECKING, NamedTuple

from game.engine.moves import Move
from game.engine.piles import CELL_INDEX
from game.engine.position import Position
from game.solver.puzzles.commitments import Commitment, Reach, stage
from game.solver.puzzles.dead_ends import endurance
from game.solver.puzzles.puzzle import Goal, Puzzle
from game.solver.verdict import Verdict

if TYPE_CHECKING:
    from game.solver.search import Searcher

CHOICES = 4  # different cards to commit, at the least
FIRST_SHUFFLES = 24  # positions that reversible moves reach, at the start
LATER_SHUFFLES = 60
TRAP_NODES = 400  # a wrong choice must be proved lost within these
TRAP_COMMITMENTS = 5  # and at the start, must stick within these
WIN_NODES = 50_000
LENGTHS = range(2, 6)
WAYS = 6  # with more ways through than this, the player is out of trouble


class Trap(NamedTuple):
    choice: Commitment
    nodes: int  # that its proof took


@dataclass
class Fork:
    """A position's commitments, each proved to win or soon to lose."""

    ways: list[Commitment] = field(default_factory=list)
    traps: list[Trap] = field(default_factory=list)


def only_way(searcher: "Searcher", position: Position) -> Fork | None:
    """The position's fork, if just one commitment among enough keeps the win."""
    fork = _fork(searcher, position, FIRST_SHUFFLES, most_ways=1)
    if fork is None:
        return None
    cards = {trap.choice.card for trap in fork.traps} | {fork.ways[0].card}
    return fork if len(cards) >= CHOICES else None


def escape_at(searcher: "Searcher", position: Position) -> Puzzle | None:
    """A puzzle that lasts while the position stays tight, and fair whichever way is taken."""
    first = only_way(searcher, position)
    if first is None:
        return None
    known: dict[Hashable, int] = {}
    lasting = {stage(trap.choice.after): trap.choice.after for trap in first.traps}
    depth = max(endurance(after, known) for after in lasting.values())
    if depth > TRAP_COMMITMENTS:
        return None
    steps = [[first]]
    while len(steps) < LENGTHS[-1] and (forks := _next_forks(searcher, steps[-1])):
        steps.append(forks)
    while not steps[-1][0].traps:
        steps.pop()
    if len(steps) not in LENGTHS:
        return None
    path = [forks[0] for forks in steps]
    line: tuple[Move, ...] = sum((fork.ways[0].moves for fork in path), ())
    return Puzzle(Goal.ESCAPE, position, len(path), _rating(position, path, depth), line)


def _next_forks(searcher: "Searcher", forks: list[Fork]) -> list[Fork]:
    """One for each way on, the first way's first; none if any is loose or hides a deep loss."""
    ways: dict[Hashable, Position] = {}
    for fork in forks:
        for way in fork.ways:
            ways.setdefault(stage(way.after), way.after)
    if len(ways) > WAYS:
        return []
    following = []
    for position in ways.values():
        onward = _fork(searcher, position, LATER_SHUFFLES, most_ways=WAYS)
        if onward is None:
            return []
        following.append(onward)
    return following


def _fork(searcher: "Searcher", position: Position, shuffles: int, most_ways: int) -> Fork | None:
    fork = Fork()
    reach = Reach(position, shuffles)
    seen: set[Hashable] = set()
    stages: set[Hashable] = set()
    for choice in reach:
        if choice.after.shape in seen:
            continue
        seen.add(choice.after.shape)
        before = searcher.nodes_spent
        if searcher.solve(choice.after, TRAP_NODES).verdict is Verdict.UNWINNABLE:
            fork.traps.append(Trap(choice, searcher.nodes_spent - before))
            continue
        fork.ways.append(choice)
        stages.add(stage(choice.after))
        if len(stages) > most_ways:
            return None
    if not reach.is_complete or not fork.ways:
        return None
    verdicts = (searcher.solve(way.after, WIN_NODES).verdict for way in fork.ways)
    return fork if all(verdict is Verdict.WINNABLE for verdict in verdicts) else None


def _rating(position: Position, path: list[Fork], depth: int) -> int:
    points = 450 + 70 * depth + 5 * (52 - sum(position.home) - 40)
    for fork in path:
        way = fork.ways[0]
        right = {way.card for way in fork.ways}
        cards = right | {trap.choice.card for trap in fork.traps}
        deepest = max((trap.nodes for trap in fork.traps), default=1)
        # The less likely a guess is to pass, and the longer a wrong one looks right, the harder.
        points += round(log2(len(cards) / len(right)) * (30 + 12 * log2(deepest)))
        if fork.traps:
            points += 70 * min(len(way.preparation), 3)
            # A move that sends cards home is the first that anyone tries.
            points += -40 if len(way.turn) > 1 else 45 * (way.turn[0].target in CELL_INDEX)
    return round(700 + 1.35 * (points - 580))
