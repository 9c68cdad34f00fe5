"""A line of play with words for each move, and what a tutor says beside the cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext as _

from game.engine.moves import Move, move_of_card, moved_card
from game.engine.piles import CELL_INDEX
from game.engine.position import Position
from game.engine.turns import send_home, take_turn
from game.notation.moves import read_move
from game.services.commands import Command
from game.wording.phrases import FACES


class Step(NamedTuple):
    move: str
    words: Promise  # said before it
    is_pointed: bool = True  # marked on the cards, or else left to be found


class Remark(NamedTuple):
    words: str
    pointer: Move | None = None
    way_back: Command | None = None  # offered as a button


@dataclass(frozen=True)
class Script:
    start: Position
    steps: Sequence[Step]

    @cached_property
    def positions(self) -> list[Position]:
        """Before each step and after the last, with automatic moves made."""
        found = [self.start]
        for step in self.steps:
            found.append(take_turn(found[-1], read_move(step.move))[0])
        return found

    def progress_at(self, position: Position) -> int | None:
        """How many steps lead here, whichever cells were used. None if it is off the script."""
        for candidate in (position, send_home(position)[0]):
            for count, scripted in enumerate(self.positions):
                if scripted.columns == candidate.columns and scripted.shape == candidate.shape:
                    return count
        return None

    def remark_at(self, position: Position) -> Remark | None:
        """None off the script, and after its last step."""
        count = self.progress_at(position)
        if count is None:
            return None
        if position.home != self.positions[count].home:
            return homecoming(position)
        if count == len(self.steps):
            return None
        step = self.steps[count]
        return Remark(str(step.words), self._move(count, position) if step.is_pointed else None)

    def _move(self, count: int, position: Position) -> Move:
        scripted = self.positions[count]
        move = take_turn(scripted, read_move(self.steps[count].move))[1][0]
        is_to_cell = move.target in CELL_INDEX
        target = position.cell_piles[position.cells.index(None)] if is_to_cell else move.target
        return move_of_card(position, moved_card(scripted, move), target)


def homecoming(position: Position) -> Remark | None:
    """For a player who has turned automatic moves off."""
    if not (safe := send_home(position)[1]):
        return None
    # Translators: face is a card, such as Q♦, that nothing covers.
    words = _("%(face)s is free. Send it home.") % {"face": FACES[moved_card(position, safe[0])]}
    return Remark(words, safe[0])
