"""What the lifeline says of the turn in view. It says only what is proved."""

from dataclasses import dataclass

from game.engine.moves import Move
from game.engine.turns import position_after
from game.solver.lifeline import Fork, Lifeline
from game.solver.verdict import Verdict
from game.views.parts.lifeline.strip import best_escapes
from game.views.parts.piles import Marks
from game.views.parts.viewer import Replay
from game.wording import phrases


@dataclass(frozen=True)
class Caption:
    note: str
    tone: str = ""
    words: str = ""  # these two stand in for the last move's
    marks: Marks | None = None


def highlight_of(lifeline: Lifeline) -> int:
    """The turn that a review opens on."""
    if lifeline.losing_turn:
        return lifeline.losing_turn - 1
    return next(iter(best_escapes(lifeline)), 0)


def at(turn: int, lifeline: Lifeline, replay: Replay) -> Caption:
    if lifeline.better and turn == lifeline.last_winnable:
        return _last_chance(turn, lifeline.better, replay)
    fork, verdict = lifeline.forks.get(turn), lifeline.verdict_after(turn)
    if turn == lifeline.losing_turn:
        return Caption("This move lost the game.", "losing")
    if verdict is Verdict.UNWINNABLE:
        return Caption("It can't be won from here.", "losing")
    if verdict is Verdict.UNKNOWN:
        return Caption("This position is too deep for our solver.")
    if fork and fork.is_escape:
        cheer = "The only way through!" if fork.is_only_way else "A narrow escape!"
        return Caption(f"{cheer} {fork.losing} other ways lost.", "escape")
    if turn == 0:
        return Caption("Short bars mark the tight spots.")
    return Caption(_count(fork) if fork and fork.ways else "It can still be won.")


def _count(fork: Fork) -> str:
    if fork.winning == fork.ways:
        return "Every way forward kept the win."
    if fork.losing == fork.ways:
        return "Every way forward lost, but this kept the win."
    if not fork.winning:
        return "It can still be won."
    at_least = "At least " if fork.unsettled else ""
    return f"{at_least}{fork.winning} of {fork.ways} ways forward kept the win."


def _last_chance(turn: int, better: Move, replay: Replay) -> Caption:
    position = position_after(replay.deal.position, replay.turns[:turn])
    played = replay.turns[turn][0]
    marks = Marks(dict.fromkeys(position.cards(played.source)[-played.size :], "slipped"))
    marks.add_move(position, better, "hinted", "aimed")
    return Caption(
        phrases.as_better(position, better),
        "better",
        phrases.as_misstep(position, played),
        marks,
    )
