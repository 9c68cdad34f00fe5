"""A game's turns, with undo and redo.

The log stays text and is worked only at its end. Entries are stored turns or `*` for a restart,
each followed by a space. A try is the turns between two restarts.

Checkpoints are stored beside it, so that no position is far from one that is known. A try has
its position after every `STRIDE` turns, each followed by `;`. A restart adds `*`, after the
position that it left if the try has any checkpoint. They are a cache: a try that lacks them
gets them when it is next played on.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from game.engine.cards import Card
from game.engine.moves import apply, moved_card
from game.engine.position import Position
from game.engine.reasons import Reason
from game.engine.refusals import IllegalMove
from game.engine.turns import Turn, position_after, redo_turn, undo_turn
from game.notation.stored import pack_position, pack_turn, unpack_position, unpack_turn

RESTART = "*"
MAX_TURNS = 10_000  # since the deal or the last restart; a real game takes about a hundred
STRIDE = 64  # part of the stored format


def _pop(log: str) -> tuple[str, str]:
    start = log.rfind(" ", 0, -1) + 1
    return log[:start], log[start:-1]


def _last_try(text: str) -> tuple[str, str]:
    """A log or its checkpoints, split after the last restart."""
    start = text.rfind(RESTART) + 1
    return text[:start], text[start:].lstrip()


def is_at_start(log: str) -> bool:
    return not log or log.endswith(f"{RESTART} ")


def last_moved(position: Position, log: str) -> Card | None:
    """The card that the player moved in the log's last turn, or the one that covers it at home."""
    if is_at_start(log):
        return None
    turn = unpack_turn(_pop(log)[1])
    card = moved_card(undo_turn(position, turn), turn[0])
    homes = map(position.cards, position.foundation_piles)
    return next((home[-1] for home in homes if card in home), card)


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


class Positions(Sequence[Position]):
    """A line's positions, before any turn and after each. Each is found when it is asked for."""

    def __init__(self, history: "History") -> None:
        self._history = history
        self._checkpoints = _last_try(history.checkpoints)[1].split(";")[:-1]
        self._known = {0: history.start, history.length: history.position}

    def __len__(self) -> int:
        return self._history.length + 1

    def __getitem__(self, index: int) -> Position:  # type: ignore[override]
        turns = range(len(self))[index]
        if turns not in self._known:
            if passed := min(turns // STRIDE, len(self._checkpoints)):
                packed = self._checkpoints[passed - 1]
                self._known[passed * STRIDE] = unpack_position(self._history.start.rules, packed)
            nearest = next(known for known in range(turns, -1, -1) if known in self._known)
            between = map(self._history.turn, range(nearest, turns))
            self._known[turns] = position_after(self._known[nearest], between)
        return self._known[turns]


@dataclass(frozen=True)
class History:
    start: Position
    position: Position
    played: str = ""
    undone: str = ""  # the turn to redo first stands last
    checkpoints: str = ""

    @cached_property
    def length(self) -> int:
        """Of the line."""
        return _last_try(self.played)[1].count(" ")

    @cached_property
    def _entries(self) -> list[str]:
        return _last_try(self.played)[1].split()

    @property
    def line(self) -> list[Turn]:
        """The turns that lead from the deal to the position. A play must not need them all."""
        return [unpack_turn(entry) for entry in self._entries]

    def turn(self, index: int) -> Turn:
        return unpack_turn(self._entries[index])

    @property
    def positions(self) -> Positions:
        return Positions(self)

    def outline(self) -> list[Position]:
        """The line's positions. Of a very long one, only its ends and its checkpoints."""
        positions, step = self.positions, STRIDE if self.length > 10 * STRIDE else 1
        return [*(positions[turns] for turns in range(0, self.length, step)), self.position]

    @property
    def is_at_start(self) -> bool:
        return is_at_start(self.played)

    def with_checkpoints(self) -> "History":
        """With just those that its line should have."""
        earlier, own = _last_try(self.checkpoints)
        wanted, present = self.length // STRIDE, own.count(";")
        if present == wanted:
            return self
        packed, positions = own.split(";")[: min(present, wanted)], self.positions
        packed += [pack_position(positions[(n + 1) * STRIDE]) for n in range(present, wanted)]
        checkpoints = earlier + "".join(f"{each};" for each in packed)
        return History(self.start, self.position, self.played, self.undone, checkpoints)

    def after(self, turn: Turn, position: Position) -> "History":
        if self.length >= MAX_TURNS:
            raise IllegalMove(Reason.TURN_LIMIT, limit=MAX_TURNS)
        return self._moved(position, self.played + log_of([turn]), "")

    def restart(self) -> "History":
        if self.is_at_start:
            raise IllegalMove(Reason.ALREADY_AT_START)
        kept, checkpoints = self.played, self._checkpoints_at_restart()
        # Restarting must always work, so the oldest tries make room once the log is full.
        if kept.count(" ") > MAX_TURNS:
            oldest_turn = len(kept.rsplit(" ", MAX_TURNS + 1)[0])
            restart = kept.find(RESTART, oldest_turn - 1)
            kept = kept[restart + 2 :] if restart >= 0 else _last_try(kept)[1]
            tries = checkpoints.split(RESTART)[-kept.count(RESTART) - 2 :]
            checkpoints = RESTART.join(tries)
        return History(self.start, self.start, f"{kept}{RESTART} ", "", checkpoints)

    def undo(self) -> "History":
        if not self.played:
            raise IllegalMove(Reason.NOTHING_TO_UNDO)
        played, entry = _pop(self.played)
        undone = f"{self.undone}{entry} "
        if entry != RESTART:
            return self._moved(undo_turn(self.position, unpack_turn(entry)), played, undone)
        checkpoints = self.checkpoints.removesuffix(RESTART)
        if left := _last_try(checkpoints)[1].rpartition(";")[2]:
            position = unpack_position(self.start.rules, left)
        else:
            position = position_after(self.start, map(unpack_turn, _last_try(played)[1].split()))
        checkpoints = checkpoints.removesuffix(left)
        return History(self.start, position, played, undone, checkpoints).with_checkpoints()

    def back(self, turns: int) -> "History":
        """As that many undos, within the line."""
        played, *entries, _ = f" {self.played}".rsplit(" ", turns + 1)
        undone = f"{self.undone}{' '.join([*reversed(entries), ''])}"
        return self._moved(self.positions[-1 - turns], f"{played} "[1:], undone)

    def redo(self) -> "History":
        if not self.undone:
            raise IllegalMove(Reason.NOTHING_TO_REDO)
        undone, entry = _pop(self.undone)
        played = f"{self.played}{entry} "
        if entry == RESTART:
            return History(self.start, self.start, played, undone, self._checkpoints_at_restart())
        return self._moved(redo_turn(self.position, unpack_turn(entry)), played, undone)

    def _moved(self, position: Position, played: str, undone: str) -> "History":
        return History(self.start, position, played, undone, self.checkpoints).with_checkpoints()

    def _checkpoints_at_restart(self) -> str:
        left = pack_position(self.position) if self.length >= STRIDE else ""
        return f"{self.with_checkpoints().checkpoints}{left}{RESTART}"
