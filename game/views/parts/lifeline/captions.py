"""What the lifeline says of the turn in view. It says only what is proved."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.moves import Move
from game.engine.turns import position_after
from game.engine.words import paragraph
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
        return Caption(_("This move lost the game."), "losing")
    if verdict is Verdict.UNWINNABLE:
        return Caption(_("It can't be won from here."), "losing")
    if verdict is Verdict.UNKNOWN:
        return Caption(_("This position is too deep for our solver."))
    if fork and fork.is_escape:
        cheer = _("The only way through!") if fork.is_only_way else _("A narrow escape!")
        # Translators: Other moves at this turn would have lost the game.
        others = ngettext("%(count)s other way lost.", "%(count)s other ways lost.", fork.losing)
        return Caption(paragraph(cheer, others % {"count": fork.losing}), "escape")
    if turn == 0:
        # Translators: The bars of a chart, one for each turn.
        return Caption(_("Short bars mark the tight spots."))
    return Caption(_count(fork) if fork and fork.ways else _("It can still be won."))


def _count(fork: Fork) -> str:
    if fork.winning == fork.ways:
        # Translators: A way forward is a move that can't simply be moved back. It "kept the win"
        # if the game could still be won after it.
        return _("Every way forward kept the win.")
    if fork.losing == fork.ways:
        # Translators: "This" is the move that was played, which could be moved back.
        return _("Every way forward lost, but this kept the win.")
    if not fork.winning:
        return _("It can still be won.")
    if fork.unsettled:
        sentence = ngettext(
            # Translators: count is the ways that kept the win, and ways is all of them (2 or more).
            "At least %(count)s of %(ways)s ways forward kept the win.",
            "At least %(count)s of %(ways)s ways forward kept the win.",
            fork.winning,
        )
    else:
        sentence = ngettext(
            # Translators: count is the ways that kept the win, and ways is all of them (2 or more).
            "%(count)s of %(ways)s ways forward kept the win.",
            "%(count)s of %(ways)s ways forward kept the win.",
            fork.winning,
        )
    return sentence % {"count": fork.winning, "ways": fork.ways}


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
