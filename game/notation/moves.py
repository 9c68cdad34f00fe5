"""Moves as `fc-solve -snx` writes them: `3a`, `36`, `36v3`, `4h`; and `4h2` for foundation 2."""

import re
from collections.abc import Iterable

from game.engine.moves import Move, resolve, shift
from game.engine.piles import CELLS, FOUNDATIONS, HOME
from game.engine.position import Position
from game.engine.words import gettext as _
from game.notation.errors import Unreadable, quoted
from game.notation.text import as_keyed

_PILE = rf"(10|[0-9{''.join(CELLS)}h])"
_MOVE = re.compile(rf"{_PILE}(?:(h[1-4])|{_PILE})(?:v([1-9a-f]|[1-3][0-9a-f]))?")


def is_move(word: str) -> bool:
    return bool(_MOVE.fullmatch(word.lower()))


def read_move(text: str) -> Move:
    text = as_keyed(text).strip()
    if not text:
        raise Unreadable(_("No move was given. Pick a card, then its destination."))
    match = _MOVE.fullmatch(text.lower())
    if not match:
        raise Unreadable(
            # Translators: text is what the player typed, in quotation marks. Keep 3a, 32 and 4h.
            _("%(text)s isn't a move. Write the source, then the destination: 3a, 32 or 4h.")
            % {"text": quoted(text)}
        )
    source, foundation, target, size = match.groups()
    return Move(source[-1], foundation or target[-1], int(size or "0", 16))


def read_moves(text: str) -> list[Move]:
    return [read_move(word) for word in text.split()]


def spell(move: Move) -> str:
    target = HOME if move.target in FOUNDATIONS else move.target
    return f"{move.source}{target}" + (f"v{move.size:x}" if move.size > 1 else "")


def write_move(position: Position, move: Move) -> str:
    """Write a legal move, with its count only where the position doesn't settle it."""
    bare = Move(move.source, move.target)
    is_settled = move.size <= 1 or (position.cards(move.target) and resolve(position, bare) == move)
    return spell(bare if is_settled else move)


def write_moves(position: Position, moves: Iterable[Move]) -> str:
    words = []
    for move in moves:
        move = resolve(position, move)
        words.append(write_move(position, move))
        position = shift(position, move)
    return " ".join(words)
