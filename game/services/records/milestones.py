"""The milestones, and the counts that they go by."""

from enum import StrEnum
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from game.services.records.counting import Win
from game.solver.grading import Difficulty

# The milestones' words spell these out.
QUICK_MINUTES = 3
FEW_MOVES = 40
DAYS_IN_A_ROW = 7


class Count(StrEnum):
    WINS = "wins"
    CLEAN_WINS = "clean wins"
    HARD_WINS = "hard wins"
    QUICK_WINS = "quick wins"
    SHORT_WINS = "short wins"
    PERFECT_WINS = "perfect wins"
    DAILIES = "dailies"
    DAILIES_IN_A_ROW = "dailies in a row"
    RULES_WON = "rules won"


class Milestone(NamedTuple):
    key: str  # also names its picture, in templates/stats/emblems.svg
    title: Promise
    task: Promise
    news: Promise
    counted: Count
    goal: int = 1


FIRST_WIN = Milestone(
    "first-win",
    pgettext_lazy("name of a medal", "First win"),
    _("Win a game"),
    _("Your first win!"),
    Count.WINS,
)
# Roughly the easiest first.
MILESTONES = (
    FIRST_WIN,
    Milestone(
        "first-daily",
        pgettext_lazy("name of a medal", "Rise and shine"),
        _("Win a daily"),
        _("Milestone: you won a daily!"),
        Count.DAILIES,
    ),
    Milestone(
        "clean",
        pgettext_lazy("name of a medal", "No looking back"),
        _("Win with no undo or hint"),
        _("Milestone: you won with no undo or hint!"),
        Count.CLEAN_WINS,
    ),
    Milestone(
        "ten-wins",
        pgettext_lazy("name of a medal", "Ten wins"),
        _("Win 10 games"),
        _("Milestone: you won 10 games!"),
        Count.WINS,
        10,
    ),
    Milestone(
        "hard",
        pgettext_lazy("name of a medal", "Summit"),
        # Translators: "Hard" matches the name of that difficulty.
        _("Win a Hard deal with no hint"),
        _("Milestone: you won a Hard deal with no hint!"),
        Count.HARD_WINS,
    ),
    Milestone(
        "explorer",
        pgettext_lazy("name of a medal", "Explorer"),
        # Translators: Different kinds of solitaire.
        _("Win at 3 different games"),
        _("Milestone: you won at 3 different games!"),
        Count.RULES_WON,
        3,
    ),
    Milestone(
        "quick",
        pgettext_lazy("name of a medal", "Quick hands"),
        _("Win in under 3 minutes"),
        _("Milestone: you won in under 3 minutes!"),
        Count.QUICK_WINS,
    ),
    Milestone(
        "short",
        pgettext_lazy("name of a medal", "Light touch"),
        _("Win in 40 moves or fewer"),
        _("Milestone: you won in 40 moves or fewer!"),
        Count.SHORT_WINS,
    ),
    Milestone(
        "week",
        pgettext_lazy("name of a medal", "Full week"),
        _("Win 7 dailies in a row"),
        _("Milestone: you won 7 dailies in a row!"),
        Count.DAILIES_IN_A_ROW,
        DAYS_IN_A_ROW,
    ),
    Milestone(
        "many-clean",
        pgettext_lazy("name of a medal", "Flawless"),
        _("Win 25 games with no undo or hint"),
        _("Milestone: you won 25 games with no undo or hint!"),
        Count.CLEAN_WINS,
        25,
    ),
    Milestone(
        "hundred-wins",
        pgettext_lazy("name of a medal", "A hundred wins"),
        _("Win 100 games"),
        _("Milestone: you won 100 games!"),
        Count.WINS,
        100,
    ),
    Milestone(
        "thousand-wins",
        pgettext_lazy("name of a medal", "A thousand wins"),
        _("Win 1,000 games"),
        _("Milestone: you won 1,000 games!"),
        Count.WINS,
        1000,
    ),
    Milestone(
        "perfect",
        pgettext_lazy("name of a medal", "Bullseye"),
        _("Win in the fewest moves possible"),
        _("Milestone: you won in the fewest moves possible!"),
        Count.PERFECT_WINS,
    ),
)


def feats_of(win: Win) -> list[Count]:
    """The counts of skill that the win adds one to."""
    feats = {
        Count.CLEAN_WINS: win.is_clean,
        Count.HARD_WINS: win.difficulty == Difficulty.HARD,
        Count.QUICK_WINS: win.milliseconds < QUICK_MINUTES * 60_000,
        Count.SHORT_WINS: win.moves <= FEW_MOVES,
        Count.PERFECT_WINS: win.is_perfect,
    }
    return [count for count, is_done in feats.items() if is_done and win.is_unaided]
