"""The move that a player most likely means by tapping a card without naming a place."""

from game.engine.moves import Move, moved_card
from game.engine.piles import CELL_INDEX, is_home
from game.engine.position import Position
from game.engine.turns import is_safe


def by_preference(position: Position, moves: list[Move]) -> list[Move]:
    """Legal moves, best first. An unsafe card goes home only when it has no other place."""

    def preference(move: Move) -> int:
        if is_home(move.target):
            return 0 if is_safe(position, moved_card(position, move)) else 5
        if move.target in CELL_INDEX:
            return 3
        if position.cards(move.target):
            return 1
        if move.source not in CELL_INDEX and move.size == len(position.cards(move.source)):
            return 6  # a whole column to an empty one changes nothing
        is_king = position.height(moved_card(position, move)) == 12
        return 2 if is_king or move.size > 1 else 4

    return sorted(moves, key=preference)
