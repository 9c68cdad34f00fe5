"""A game's turns, with undo and redo.

The log stays text and is worked only at its end, so a turn costs the same however long the
game has run. Entries are stored turns or `*` for a restart, each followed by a space.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.moves import apply
from game.engine.position import Position
from game.engine.refusals import IllegalMove
from game.engine.turns import Turn, position_after, redo_turn, undo_turn
from game.notation.stored import pack_turn, unpack_turn

RESTART = "*"
MAX_TURNS = 10_000  # since the deal or the last restart; a real game takes about a hundred


def _pop(log: str) -> tuple[str, str]:
    start = log.rfind(" ", 0, -1) + 1
    return log[:start], log[start:-1]


def _since_restart(log: str) -> str:
    return log.rpartition(f"{RESTART} ")[2]


def _line(log: str) -> list[Turn]:
    return [unpack_turn(entry) for entry in _since_restart(log).split()]


def is_at_start(log: str) -> bool:
    return not log or log.endswith(f"{RESTART} ")


def log_of(turns: Iterable[Turn]) -> str:
    return "".join(f"{pack_turn(turn)} " for turn in turns)


def replay(start: Position, log: str) -> Position:
    """The position that a log leads to, with every move judged again."""
    position = start
    for entry in log.split():
        if entry == RESTART:
            position = start
            continue
        for move in unpack_turn(entry):
            position = apply(position, move)
    return position


@dataclass(frozen=True, slots=True)
class History:
    start: Position
    position: Position
    played: str = ""
    undone: str = ""  # the turn to redo first stands last

    @property
    def line(self) -> list[Turn]:
        """The turns that lead from the deal to the position."""
        return _line(self.played)

    @property
    def is_at_start(self) -> bool:
        return is_at_start(self.played)

    def after(self, turn: Turn, position: Position) -> "History":
        if _since_restart(self.played).count(" ") >= MAX_TURNS:
            raise IllegalMove(
                f"This game has reached its limit of {MAX_TURNS:,} turns. Undo or restart to go on."
            )
        return History(self.start, position, self.played + log_of([turn]))

    def restart(self) -> "History":
        if self.is_at_start:
            raise IllegalMove("The game is already at its start.")
        kept = self.played
        # Restarting must always work, so the oldest tries make room once the log is full.
        while kept.count(" ") > MAX_TURNS and RESTART in kept:
            kept = kept.partition(f"{RESTART} ")[2]
        return History(self.start, self.start, f"{kept}{RESTART} ")

    def undo(self) -> "History":
        if not self.played:
            raise IllegalMove("There is nothing to undo.")
        played, entry = _pop(self.played)
        if entry == RESTART:
            position = position_after(self.start, _line(played))
        else:
            position = undo_turn(self.position, unpack_turn(entry))
        return History(self.start, position, played, f"{self.undone}{entry} ")

    def redo(self) -> "History":
        if not self.undone:
            raise IllegalMove("There is nothing to redo.")
        undone, entry = _pop(self.undone)
        position = self.start if entry == RESTART else redo_turn(self.position, unpack_turn(entry))
        return History(self.start, position, f"{self.played}{entry} ", undone)
