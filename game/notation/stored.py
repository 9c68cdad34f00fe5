"""The stored forms of positions and turns. Databases hold these, so they never change.

A position is `columns|cells|foundation counts|base rank`: `JD KD/2D//...|- 7H -|0 1 0 0|A`.
A turn is its resolved moves joined by commas: `36v3,4hD`.
"""

import re

from game.engine.cards import BY_CODE, CODES, RANKS
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.turns import Turn

FORMAT = 1

_MOVE = re.compile(r"(.)(h.|.)(?:v(.))?")


def pack_position(position: Position) -> str:
    columns = "/".join(" ".join([CODES[card] for card in column]) for column in position.columns)
    cells = " ".join("-" if card is None else CODES[card] for card in position.cells)
    return f"{columns}|{cells}|{' '.join(map(str, position.home))}|{RANKS[position.base]}"


def unpack_position(rules: Rules, text: str) -> Position:
    columns, cells, home, base = text.split("|")
    return Position(
        rules,
        tuple(tuple([BY_CODE[code] for code in column.split()]) for column in columns.split("/")),
        tuple(None if code == "-" else BY_CODE[code] for code in cells.split()),
        tuple(map(int, home.split())),
        RANKS.index(base),
    )


def pack_turn(turn: Turn) -> str:
    return ",".join(
        f"{source}{target}v{size:x}" if size > 1 else source + target
        for source, target, size in turn
    )


def unpack_turn(text: str) -> Turn:
    def unpack(word: str) -> Move:
        match = _MOVE.fullmatch(word)
        if not match:
            raise ValueError(f"{word!r} is not a stored move.")
        return Move(match[1], match[2], int(match[3] or "1", 16))

    return tuple(unpack(word) for word in text.split(","))
