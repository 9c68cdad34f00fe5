"""What is left to try in a lost position."""

from collections.abc import Hashable

from game.engine.moves import shift
from game.engine.position import Position
from game.engine.turns import Turn
from game.solver.puzzles.commitments import Reach, distinct_moves, settled, stage

SHUFFLES = 100


def everything_after(position: Position, limit: int) -> list[Position] | None:
    """Every position that play can reach from a settled one, or None if there are too many."""
    seen = {position.shape}
    reached = [position]
    for before in reached:
        for move in distinct_moves(before):
            after = shift(before, move)
            if after.shape not in seen and (after := settled(after)).shape not in seen:
                seen.add(after.shape)
                reached.append(after)
        if len(reached) > limit:
            return None
    return reached


def endurance(position: Position, known: dict[Hashable, int]) -> int:
    """The most commitments that can still be made. Only for a position with few to reach."""
    if position.shape not in known:
        onward = {stage(choice.after): choice.after for choice in Reach(position, SHUFFLES)}
        known[position.shape] = max((1 + endurance(on, known) for on in onward.values()), default=0)
    return known[position.shape]


def played_out(position: Position, turns: int) -> tuple[Turn, ...]:
    """Natural play from a settled position, until it sticks or has taken about so many turns."""
    line: list[Turn] = []
    while len(line) < turns and (choices := list(Reach(position, SHUFFLES))):
        choice = min(
            choices,
            key=lambda one: (
                len(one.preparation) - sum(one.after.home),
                -one.after.cells.count(None),
            ),
        )
        line += [*((move,) for move in choice.preparation), choice.turn]
        position = choice.after
    return tuple(line)
