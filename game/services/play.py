"""Playing: one move or command, judged by the engine and stored by one conditional write."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from django.db import IntegrityError, transaction
from django.utils import timezone

from game.engine.cards import Card
from game.engine.moves import Move, moved_card, shift
from game.engine.position import Position
from game.engine.refusals import IllegalMove
from game.engine.turns import Turn, finishing_turn, redo_turn, score_of, take_turn
from game.models import Game
from game.notation.history import History
from game.notation.moves import spell
from game.notation.speech import describe_turn
from game.notation.stored import pack_position
from game.services import deals
from game.services.errors import Refused, Stale

# With no word from the browser on how long the page was in view, a longer pause is time away.
LONGEST_PAUSE_MS = 60_000

Changes = dict[str, Any]


class Command(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    FINISH = "finish"
    RESIGN = "resign"


@dataclass(frozen=True, slots=True)
class Play:
    action: Move | Command
    version: int
    automatic_moves: bool = True
    watched_ms: int | None = None  # how long the board was in view since the last play

    @property
    def text(self) -> str:
        return spell(self.action) if isinstance(self.action, Move) else self.action.value

    def is_repeat_in(self, game: Game) -> bool:
        return (self.version + 1, self.text) == (game.version, game.last_play)


@dataclass(frozen=True, slots=True)
class Outcome:
    said: str
    moved: tuple[Card, ...] = ()  # in the order that they moved


def perform(game: Game, play: Play) -> Outcome:
    """Apply the play, to `game` too. An unsaved game is created by its first play."""
    if play.version != game.version:
        raise Stale
    if game.is_over:
        raise Refused("This game is over. Start a new one to play on.")
    try:
        changes, outcome = _judge(game, play)
    except IllegalMove as refusal:
        raise Refused(str(refusal)) from refusal
    now = timezone.now()
    changes |= {
        "version": game.version + 1,
        "last_play": play.text,
        "milliseconds": _clock(game, play, now),
        "played_at": now,
        "set_aside": False,
    }
    if "status" in changes:
        changes["finished_at"] = now
    _store(game, changes)
    return outcome


def _judge(game: Game, play: Play) -> tuple[Changes, Outcome]:
    history = game.history
    before = history.position
    match play.action:
        case Command.RESIGN:
            return {"status": Game.Status.RESIGNED}, Outcome("You gave up.")
        case Command.UNDO:
            return _changes(history.undo()) | {"is_clean": False}, Outcome("Turn undone.")
        case Command.RESTART:
            said = "Back at the start. Undo returns to where you were."
            return _changes(history.restart()) | {"is_clean": False}, Outcome(said)
        case Command.REDO:
            return _changes(history.redo()), Outcome("Turn redone.")
        case Command.FINISH:
            turn = finishing_turn(before)
            if not turn:
                raise Refused("Some cards can't go straight home yet.")
            after = redo_turn(before, turn)
        case move:
            after, turn = take_turn(before, move, automatic=play.automatic_moves)
    changes = _changes(history.after(turn, after)) | {"score": game.score + score_of(turn)}
    return changes, Outcome(describe_turn(before, turn), _cards_moved(before, turn))


def _changes(history: History) -> Changes:
    changes: Changes = {
        "played": history.played,
        "undone": history.undone,
        "snapshot": pack_position(history.position),
    }
    if history.position.is_won:
        changes["status"] = Game.Status.WON
    return changes


def _cards_moved(position: Position, turn: Turn) -> tuple[Card, ...]:
    cards = []
    for move in turn:
        cards.append(moved_card(position, move))
        position = shift(position, move)
    return tuple(cards)


def _clock(game: Game, play: Play, now: datetime) -> int:
    since_last = max(0, int((now - game.played_at).total_seconds() * 1000))
    watched = LONGEST_PAUSE_MS if play.watched_ms is None else play.watched_ms
    return game.milliseconds + min(since_last, watched)


def _store(game: Game, changes: Changes) -> None:
    # The write itself settles a race: a check in Python would let several posts through.
    if game.pk and not Game.objects.filter(pk=game.pk, version=game.version).update(**changes):
        raise Stale
    for field, value in changes.items():
        setattr(game, field, value)
    if not game.pk:
        game.deal = deals.saved(game.deal)
        try:
            with transaction.atomic():
                game.save(force_insert=True)
        except IntegrityError:
            raise Stale from None
