"""The picture of a lifeline, for templates/lifeline/strip.html. Lengths are percentages."""

from dataclasses import dataclass
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.words import paragraph
from game.solver.lifeline import Lifeline

THINNEST = 14
UNCOUNTED = 40  # the height of a winnable turn whose ways forward the solver didn't reach
WIDEST = 3.0
FILL = 0.7  # of the room that a turn has
MARK_ROOM = 9  # marks that stood closer would overlap on a phone


class Mark(NamedTuple):
    kind: str
    x: str
    label: str
    turn_shown: int  # where the viewer goes to show it


@dataclass(frozen=True)
class Strip:
    bars: SafeString
    marks: list[Mark]
    description: str
    legend: list[tuple[str, str]]  # each colour that it uses, and what that means


def strip_of(lifeline: Lifeline, span: int = 0) -> Strip:
    """Strips that are given one `span`, the turns of the longest, are drawn to one scale."""
    step = 100 / max(span, lifeline.turns, 1)
    bars = "".join(_bar(lifeline, turn, step) for turn in range(1, lifeline.turns + 1))
    return Strip(mark_safe(bars), _marks(lifeline, step), _described(lifeline), _legend(lifeline))


def _bar(lifeline: Lifeline, turn: int, step: float) -> str:
    """There may be 10,000, and a template would take a second over them."""
    kind, height = _look_of(lifeline, turn)
    width = min(WIDEST, step * FILL)
    return (
        f'<rect data-turn="{turn}" data-verdict="{lifeline.verdict_after(turn)}" class="{kind}" '
        f'x="{turn * step - width / 2:.3f}%" y="{(100 - height) / 2}%" '
        f'width="{width:.3f}%" height="{height}%" rx="2"/>'
    )


def _legend(lifeline: Lifeline) -> list[tuple[str, str]]:
    last_in_doubt = min(lifeline.first_lost - 1, lifeline.turns)
    entries = [
        # Translators: These four share one line on a phone, so keep them short. Bars are taller.
        ("safe", pgettext("chart legend", "Winnable: taller is safer"), lifeline.last_winnable > 0),
        ("escape", pgettext("chart legend", "Narrow escape"), bool(lifeline.escapes)),
        ("unknown", pgettext("chart legend", "Not sure"), lifeline.last_winnable < last_in_doubt),
        ("lost", pgettext("chart legend", "Lost"), lifeline.first_lost <= lifeline.turns),
    ]
    return [(kind, words) for kind, words, is_used in entries if is_used]


def _described(lifeline: Lifeline) -> str:
    sentences = [_("The game, turn by turn.")]
    if lifeline.last_winnable >= 0:
        sentences.append(
            _("It could be won up to turn %(turn)s.") % {"turn": lifeline.last_winnable}
        )
    if lifeline.first_lost <= lifeline.turns:
        sentences.append(
            _("From turn %(turn)s, it couldn't be won.") % {"turn": lifeline.first_lost}
        )
    return paragraph(*sentences)


def _look_of(lifeline: Lifeline, turn: int) -> tuple[str, int]:
    """A bar is as tall as the share of its turn's ways forward that kept the win."""
    fork, is_losing = lifeline.forks.get(turn), turn == lifeline.losing_turn
    if turn > lifeline.last_winnable and not is_losing:
        return "", THINNEST // 2
    if fork is None:
        return "losing" if is_losing else "uncounted", UNCOUNTED
    share = fork.winning / fork.ways if fork.ways else 1
    kind = "losing" if is_losing else "escape" if fork.is_escape else ""
    return kind, max(THINNEST, round(100 * share))


def _marks(lifeline: Lifeline, step: float) -> list[Mark]:
    marks = {}
    if losing := lifeline.losing_turn:
        label = _("The losing move, turn %(turn)s") % {"turn": losing}
        marks[losing] = Mark("losing", f"{losing * step:.3f}", label, losing - 1)
    for turn in best_escapes(lifeline):
        if all(abs(turn - other) * step >= MARK_ROOM for other in marks):
            label = _("A narrow escape, turn %(turn)s") % {"turn": turn}
            marks[turn] = Mark("escape", f"{turn * step:.3f}", label, turn)
    return [marks[turn] for turn in sorted(marks)]


def best_escapes(lifeline: Lifeline) -> list[int]:
    return sorted(lifeline.escapes, key=lambda turn: not lifeline.forks[turn].is_only_way)
