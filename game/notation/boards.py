"""Boards written in fc-solve's format."""

from game.engine.cards import CODES, RANKS, SUITS
from game.engine.position import Position


def write_board(position: Position) -> str:
    def top(suit: str) -> str:
        count = position.home[SUITS.index(suit)]
        return RANKS[(position.base + count - 1) % 13] if count else "0"

    cells = ("-" if card is None else CODES[card] for card in position.cells)
    lines = [
        "Foundations: " + " ".join(f"{suit}-{top(suit)}" for suit in "HCDS"),
        "Freecells: " + " ".join(cells),
        *(": " + " ".join(CODES[card] for card in column) for column in position.columns),
    ]
    return "\n".join(lines) + "\n"
