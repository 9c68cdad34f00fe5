"""The move that a player most likely means by tapping a card without naming a place."""

from game.engine.moves import Move, moved_card
from game.engine.piles import CELL_INDEX, is_home
from game.engine.position import Position
from game.engine.turns import dependants


def by_preference(position: Position, moves: list[Move]) -> list[Move]:
    """Legal moves, best first. A card that others need goes home only if it has no other place."""

    def preference(move: Move) -> int:
        if is_home(move.target):
            card = moved_card(position, move)
            return 0 if all(map(position.is_home, dependants(position, card))) else 5
        if move.target in CELL_INDEX:
            return 3
        if position.cards(move.target):
            return 1
        is_whole = move.source not in CELL_INDEX and move.size == len(position.cards(move.source))
        if is_whole and position.rule_of(move.source) == position.rule_of(move.target):
            return 6  # a whole column to an empty one like it changes nothing
        is_king = position.height(moved_card(position, move)) == 12
        return 2 if is_king or move.size > 1 else 4

    return sorted(moves, key=preference)
