"""A line as steps to follow on another table, whose automatic moves may not be ours."""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.piles import COLUMN_INDEX
from game.engine.position import Position
from game.engine.turns import Turn, cards_moved, positions_along, redo_turn
from game.engine.words import gettext as _
from game.wording.phrases import FACES, as_advice


class Step(NamedTuple):
    before: Position
    move: Move
    words: str
    whereabouts: str
    afterwards: str  # which cards follow it home


def steps_of(start: Position, turns: Sequence[Turn]) -> list[Step]:
    return [_step(*each) for each in zip(positions_along(start, turns), turns, strict=False)]


def _step(before: Position, turn: Turn) -> Step:
    move = turn[0]
    words = as_advice(before, move)
    return Step(before, move, words, _whereabouts(move), _afterwards(before, turn))


def _whereabouts(move: Move) -> str:
    piles = {"source": move.source, "target": move.target}
    numbers = {end: COLUMN_INDEX[pile] + 1 for end, pile in piles.items() if pile in COLUMN_INDEX}
    match "source" in numbers, "target" in numbers:
        case True, True:
            # Translators: Where a card moves. source and target are numbers.
            return _("From column %(source)s to column %(target)s.") % numbers
        case True, False:
            # Translators: Where a card moves from. source is a number.
            return _("From column %(source)s.") % numbers
        case False, True:
            # Translators: Where a card moves. target is a number.
            return _("From its cell to column %(target)s.") % numbers
        case _:
            # Translators: Where a card moves from.
            return _("From its cell.")


def _afterwards(before: Position, turn: Turn) -> str:
    following = " ".join(FACES[card] for card in cards_moved(before, turn)[1:])
    if following and redo_turn(before, turn).is_won:
        return _("Then every card goes home.")
    # Translators: The cards that go to the foundations after a move. faces is such as "A♣ 2♣".
    return _("Then home: %(faces)s") % {"faces": following} if following else ""
