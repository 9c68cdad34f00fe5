"""Hints: the next move of one stored plan, or the proof that there is none."""

from game.engine.moves import Move
from game.engine.position import Position
from game.engine.turns import positions_along
from game.models import Game
from game.notation.moves import read_moves, spell, write_move
from game.notation.stored import pack_position, unpack_position
from game.services import limits
from game.services.play.saving import Changes
from game.solver import advice
from game.solver.verdict import Verdict


def find(game: Game) -> Changes:
    """What to store on the game so that it shows its hint."""
    position = game.position
    if move := _planned(game, position):
        return {"hint": write_move(position, move)}
    with limits.searcher() as searcher:
        answer = advice.short_line(searcher, position, advice.HINT_WIDTH)
        if answer.verdict is Verdict.UNWINNABLE:
            line = game.history.line
            point = advice.turning_point(searcher, positions_along(game.deal.position, line))
            return {"hint": answer.verdict, "hint_back": len(line) - point.turns if point else 0}
    if answer.verdict is Verdict.UNKNOWN:
        return {"hint": answer.verdict}
    plan = f"{pack_position(position)}\n{' '.join(map(spell, answer.moves))}"
    return {"hint": spell(answer.moves[0]), "plan": plan}


def _planned(game: Game, position: Position) -> Move | None:
    if not game.plan:
        return None
    start, moves = game.plan.split("\n")
    return advice.next_in_plan(unpack_position(position.rules, start), read_moves(moves), position)
