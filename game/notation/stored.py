"""The stored forms of positions and turns. Databases hold these, so they never change.

A position is `columns|cells|foundation counts|base rank`: `JD KD/2D//...|- 7H -|0 1 0 0|A`.
Where foundations take any suit, their cards follow, like columns: `...|A|JD QS/2D/9H/JC`.
A turn is its resolved moves joined by commas: `36v3,4hD`, or `4h2` for a numbered foundation.
"""

import re

from game.engine.cards import BY_CODE, CODES, RANKS, Card
from game.engine.moves import Move
from game.engine.position import Position
from game.engine.rules import Rules
from game.engine.turns import Turn

FORMAT = 1

_MOVE = re.compile(r"(.)(h.|.)(?:v(..?))?")


def _pack_piles(piles: tuple[tuple[Card, ...], ...]) -> str:
    return "/".join(" ".join([CODES[card] for card in pile]) for pile in piles)


def _unpack_piles(text: str) -> tuple[tuple[Card, ...], ...]:
    return tuple(tuple([BY_CODE[code] for code in pile.split()]) for pile in text.split("/"))


def pack_position(position: Position) -> str:
    cells = " ".join("-" if card is None else CODES[card] for card in position.cells)
    home = " ".join(map(str, position.home))
    packed = f"{_pack_piles(position.columns)}|{cells}|{home}|{RANKS[position.base]}"
    return f"{packed}|{_pack_piles(position.stacks)}" if position.stacks else packed


def unpack_position(rules: Rules, text: str) -> Position:
    columns, cells, home, base, *stacks = text.split("|")
    return Position(
        rules,
        _unpack_piles(columns),
        tuple(None if code == "-" else BY_CODE[code] for code in cells.split()),
        tuple(map(int, home.split())),
        RANKS.index(base),
        _unpack_piles(stacks[0]) if stacks else (),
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
