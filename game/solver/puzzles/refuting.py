"""Why an attempt failed. Every reason rests on a complete search."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TYPE_CHECKING

from game.engine.moves import Move, legal_moves, resolve, shift
from game.engine.position import Position
from game.engine.turns import Turn, as_turns, positions_along, score_of, send_home
from game.solver.advice import turning_point
from game.solver.puzzles.blockers import blockers
from game.solver.puzzles.commitments import Reach, settled, stage
from game.solver.puzzles.dead_ends import SHUFFLES, everything_after, played_out
from game.solver.puzzles.judging import WIN_NODES
from game.solver.puzzles.puzzle import Goal, Puzzle
from game.solver.puzzles.reasons import DeadEnd, Ending, Reason, TooMany, TooSlow
from game.solver.shortest import win_within
from game.solver.verdict import Verdict

if TYPE_CHECKING:
    from game.solver.search import Searcher

SHOWN_TURNS = 12
NAMED_CARDS = 4
EXPLAINED_POSITIONS = 1_000
BETTER_NODES = 20_000  # for each choice tried


@dataclass(frozen=True, slots=True)
class Refutation:
    reason: Reason
    line: tuple[Turn, ...]  # play on from the failed position; empty if there is none to show
    better: Move  # resolved, for the position after `kept` turns
    kept: int  # the turns proved right: nearly always all but the last


def refute(searcher: "Searcher", puzzle: Puzzle, turns: Sequence[Turn]) -> Refutation:
    """For a line that was judged to have failed."""
    positions = positions_along(puzzle.position, turns)
    end, sent = send_home(positions[-1])
    if puzzle.goal is Goal.WIN:
        kept, better = _last_on_course(searcher, puzzle, turns, positions)
        reason, line = _too_slow(searcher, end, puzzle.length, score_of(chain(*turns)))
    else:
        kept, better = _last_winnable(searcher, puzzle, positions)
        reason, line = _why_lost(end, sends_cards_home=bool(sent)), played_out(end, SHOWN_TURNS)
    return Refutation(reason, (sent, *line) if sent else line, better, kept)


def _last_winnable(
    searcher: "Searcher", puzzle: Puzzle, positions: Sequence[Position]
) -> tuple[int, Move]:
    point = turning_point(searcher, positions)
    if point is None:
        return 0, puzzle.line[0]
    start = settled(positions[point.turns])
    for choice in Reach(start, SHUFFLES):
        if searcher.solve(choice.after, BETTER_NODES).verdict is Verdict.WINNABLE:
            return point.turns, _as_played_from(positions[point.turns], choice.moves[0])
    first = searcher.solve(positions[point.turns]).moves[0]
    return point.turns, resolve(positions[point.turns], first)


def _as_played_from(position: Position, move: Move) -> Move:
    """A move of the settled position, or, if a safe card is in its way, sending that home."""
    start, sent = send_home(position)
    if not sent:
        return move
    wanted = settled(shift(start, move))
    is_same = move in legal_moves(position) and settled(shift(position, move)) == wanted
    return move if is_same else sent[0]


def _why_lost(position: Position, *, sends_cards_home: bool) -> DeadEnd:
    if not legal_moves(position):
        return DeadEnd(Ending.NO_MOVE, sends_cards_home)
    reached = everything_after(position, EXPLAINED_POSITIONS)
    if reached is None:
        return DeadEnd(Ending.NO_ROOM, sends_cards_home)
    if {stage(other) for other in reached} == {stage(position)}:
        return DeadEnd(Ending.BACK_AND_FORTH, sends_cards_home)
    uncovered = {column[-1] for other in reached for column in other.columns if column}
    buried = [
        card
        for column in position.columns
        for card in column
        if card not in uncovered and not any(other.is_home(card) for other in reached)
    ]
    return DeadEnd(Ending.NO_ROOM, sends_cards_home, min(buried, key=position.height, default=None))


def _last_on_course(
    searcher: "Searcher", puzzle: Puzzle, turns: Sequence[Turn], positions: Sequence[Position]
) -> tuple[int, Move]:
    for kept in range(len(turns) - 1, 0, -1):
        start, sent = send_home(positions[kept])
        left = puzzle.length - score_of(chain(*turns[:kept]))
        answer = win_within(searcher, start, left, WIN_NODES)
        if answer.verdict is Verdict.WINNABLE:
            if start.is_won:
                return kept, sent[0]
            return kept, _as_played_from(positions[kept], resolve(start, answer.moves[0]))
    return 0, puzzle.line[0]


def _too_slow(
    searcher: "Searcher", position: Position, allowed: int, used: int
) -> tuple[Reason, tuple[Turn, ...]]:
    left = allowed - used
    if left < 0:
        return TooMany(used, allowed), ()
    slower = win_within(searcher, position, left + 3, WIN_NODES)
    line = tuple(as_turns(position, slower.moves))
    covering = tuple(blockers(position))
    if left < len(covering) <= NAMED_CARDS:
        return TooSlow(left, covering), line
    return TooSlow(left, needed=slower.score if slower.verdict is Verdict.WINNABLE else None), line
