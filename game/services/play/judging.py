"""Playing: moves and commands, judged by the engine and stored by one conditional write."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from game.engine.moves import Move
from game.engine.reasons import Reason
from game.engine.refusals import IllegalMove
from game.engine.turns import finishing_turn, redo_turn, score_of, take_turn
from game.engine.words import paragraph
from game.models import Game
from game.notation.history import History
from game.notation.moves import spell
from game.notation.stored import pack_position
from game.services.commands import Command
from game.services.errors import Refused, Stale, Unconfirmed
from game.services.mode import PRACTICE, mode_of, ranked_mode_of
from game.services.play import hints, secrecy, stakes
from game.services.play.saving import Changes, assign, store
from game.solver.verdict import Verdict

# With no word from the browser on how long the page was in view, a longer pause is time away.
LONGEST_PAUSE_MS = 60_000
LONGEST_GAME_MS = 1000 * 60 * 60 * 1000
LONGEST_POST_MS = 60_000  # a game's first post may have been on its way for so long
LONGEST_WAIT_MS = 366 * 24 * 60 * 60 * 1000  # of a play, before it was sent


@dataclass(frozen=True, slots=True)
class Play:
    action: Move | Command
    version: int
    confirmed: bool = False
    automatic_moves: bool = True
    clock_ms: int | None = None  # what the player's clock showed
    age_ms: int | None = None  # what it showed when the play was sent, which may be much later
    waited_ms: int = 0  # between its being made and being sent

    @property
    def text(self) -> str:
        return spell(self.action) if isinstance(self.action, Move) else self.action.value

    def is_repeat_in(self, game: Game) -> bool:
        return (self.version + 1, self.text) == (game.version, game.last_play)


def perform(game: Game, play: Play) -> None:
    """Apply the play, to `game` too. An unsaved game is created by its first play."""
    if play.action is Command.HINT:
        _check_turn(game, play)
        _give_hint(game, play)
    else:
        perform_all(game, [play])


def perform_all(game: Game, plays: Sequence[Play]) -> None:
    """Apply plays in order, with one write. Those before one that is refused are kept."""
    if plays and not game.pk:
        _date_start(game, plays[0])
    draft = copy(game)
    changes: Changes = {}
    try:
        for play in plays:
            changes |= try_out(draft, play)
    finally:
        if changes:
            store(game, changes)


def try_out(draft: Game, play: Play) -> Changes:
    """Apply the play to `draft`, and store nothing."""
    _check_turn(draft, play)
    try:
        judged = _judge(draft, play)
    except IllegalMove as refusal:
        raise Refused(str(refusal)) from refusal
    _ask_first(draft, play)
    changes = _advanced(draft, play, judged | {"hint": "", "hint_back": 0})
    assign(draft, changes)
    return changes


def _date_start(game: Game, play: Play) -> None:
    """A game may be played for a while before its first post gets through."""
    if mode_of(game).has_wall_clock:
        return
    wait = _believed_wait(game, play)
    clock, age = (
        timedelta(milliseconds=min(ms or 0, LONGEST_GAME_MS)) for ms in (play.clock_ms, play.age_ms)
    )
    game.played_at -= wait
    game.started_at -= max(age, wait + clock)


def _believed_wait(game: Game, play: Play) -> timedelta:
    """Only practice is dated by the browser's word, since nothing ranks by it."""
    waited_ms = play.waited_ms if game.mode == PRACTICE else 0
    return timedelta(milliseconds=min(waited_ms, LONGEST_WAIT_MS))


def _check_turn(game: Game, play: Play) -> None:
    if play.version != game.version:
        raise Stale
    if game.is_over:
        raise Refused(str(IllegalMove(Reason.GAME_OVER)))


def _ask_first(game: Game, play: Play) -> None:
    if isinstance(play.action, Move) or play.confirmed:
        return
    if cost := stakes.cost_of(game, play.action):
        raise Unconfirmed(cost)


def _give_hint(game: Game, play: Play) -> None:
    if secret := secrecy.secret_in(game.deal.position, apart_from=game):
        raise Refused(paragraph(_("No hints yet."), secret.reason))
    _ask_first(game, play)
    changes = hints.find(game)
    if changes["hint"] != Verdict.UNKNOWN:
        changes["is_helped"] = True
        if stakes.still_ranks(game):
            changes = _advanced(game, play, changes | {"result": Game.Result.LOST})
    store(game, changes)


def _advanced(game: Game, play: Play, changes: Changes) -> Changes:
    now = timezone.now()
    if wait := _believed_wait(game, play):
        now = max(now - wait, game.played_at)
    changes |= {
        "version": game.version + 1,
        "last_play": play.text,
        "milliseconds": _clock(game, play, now),
        "played_at": now,
        "set_aside": False,
    }
    if "status" in changes:
        changes["finished_at"] = now
        if game.result == Game.Result.OPEN:
            counts = changes["status"] == Game.Status.WON and stakes.still_ranks(game)
            changes["result"] = Game.Result.WON if counts else Game.Result.LOST
            if counts and game.is_clean and ranked_mode_of(game).was_rehearsed(game):
                changes["is_clean"] = False
    return changes


def _judge(game: Game, play: Play) -> Changes:
    history = game.history
    before = history.position
    match play.action:
        case Command.RESIGN:
            return {"status": Game.Status.RESIGNED}
        case Command.UNDO:
            return _taken_back(game, history.undo())
        case Command.RESTART:
            return _taken_back(game, history.restart())
        case Command.REWIND:
            if not game.hint_back:
                raise IllegalMove(Reason.NO_HINT_YET)
            return _taken_back(game, history.back(game.hint_back))
        case Command.REDO:
            return _moved_to(game, history.redo())
        case Command.FINISH:
            turn = finishing_turn(before)
            if not turn:
                raise IllegalMove(Reason.CANNOT_FINISH)
            after = redo_turn(before, turn)
        case Command.HINT:
            raise Refused(_("Ask for a hint by itself, not among other plays."))
        case move:
            after, turn = take_turn(before, move, automatic=play.automatic_moves)
    changes = _moved_to(game, history.after(turn, after))
    changes["score"] = game.score + score_of(turn)
    return changes


def _moved_to(game: Game, history: History) -> Changes:
    changes: Changes = {
        "played": history.played,
        "undone": history.undone,
        "snapshot": pack_position(history.position),
    }
    if history.checkpoints != game.checkpoints:
        changes["checkpoints"] = history.checkpoints
    if (status := mode_of(game).status_after(game, history)) != Game.Status.PLAYING:
        changes["status"] = status
    return changes


def _taken_back(game: Game, history: History) -> Changes:
    return _moved_to(game, history) | {"is_clean": False}


def _clock(game: Game, play: Play, now: datetime) -> int:
    if mode_of(game).has_wall_clock:
        return game.wall_clock(now)
    if play.clock_ms is None:
        return game.milliseconds + min(_ms_between(game.played_at, now), LONGEST_PAUSE_MS)
    # Not since the last play: plays that waited may arrive in several posts, all at once.
    possible = _ms_between(game.started_at, now) + LONGEST_POST_MS
    return max(game.milliseconds, min(play.clock_ms, possible, LONGEST_GAME_MS))


def _ms_between(earlier: datetime, later: datetime) -> int:
    return max(0, (later - earlier) // timedelta(milliseconds=1))
