"""Right and wrong play at whichever puzzles are shipped."""

from functools import cache
from typing import NamedTuple

from game.engine.moves import legal_moves
from game.engine.turns import as_turns, take_turn
from game.notation.moves import write_move
from game.solver import runtime
from game.solver.puzzles import shipped
from game.solver.puzzles.judging import State, judge


class Sample(NamedTuple):
    number: int
    right: str  # with automatic moves left out
    wrong: str  # a first move that fails
    beyond: str  # and one that the rules allow after it

    @property
    def path(self):
        return f"/puzzles/{self.number}/"


def right_moves(puzzle):
    position, words = puzzle.position, []
    for turn in as_turns(position, puzzle.line):
        words.append(write_move(position, turn[0]))
        position = take_turn(position, turn[0])[0]
    return " ".join(words)


def wrong_moves(puzzle):
    """Each first move that fails, with the position after it."""
    with runtime.quick_searcher() as searcher:
        turns = [take_turn(puzzle.position, move) for move in legal_moves(puzzle.position)]
        return [
            (write_move(puzzle.position, turn[0]), after)
            for after, turn in turns
            if judge(searcher, puzzle, [turn]).state is State.FAILED
        ]


@cache
def sample(goal):
    for number in range(1, shipped.count() + 1):
        puzzle = shipped.puzzle(number)
        for wrong, after in wrong_moves(puzzle) if puzzle.goal == goal else ():
            if onward := legal_moves(after):
                return Sample(number, right_moves(puzzle), wrong, write_move(after, onward[0]))
    raise LookupError(goal)
