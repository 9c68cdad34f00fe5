"""What is said during the guided game."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.engine.position import Position
from game.notation.history import History
from game.services.commands import Command
from game.services.study.tutoring import Remark, Script, Step

DEAL_NUMBER = 22544
TOUR = Script(
    numbered_deal(THREECELL, DEAL_NUMBER),
    (
        Step(
            "4h",
            # Translators: The guide's remarks fill a small strip, so keep them about as short as
            # the English. Write cards such as A♥ exactly as they are.
            gettext_lazy("Get every card home, from ace to king. Tap A♥, then the marked pile."),
        ),
        Step(
            "21", gettext_lazy("One home! Columns build down in alternating colours. Put 6♥ on 7♠.")
        ),
        Step("4a", gettext_lazy("Nice. A cell holds any one card. Park 8♠ in one, to uncover 8♥.")),
        Step(
            "14v2",
            gettext_lazy("Cards in order move together, as a run. Tap 7♠ and take both to 8♥."),
        ),
    ),
)
HANDOVER = gettext_lazy(
    # Translators: "Hint" and "Undo" match the labels of those buttons.
    "You know the moves, so the rest is yours! Hint and Undo are there if you need them."
)
WATCHED_TURNS = 12  # the tour fits in these, even with automatic moves off
STRAY_TURNS = 2  # whoever goes further their own way isn't called back


def remark_on(history: History) -> Remark:
    position = history.position
    if remark := TOUR.remark_at(position):
        return remark
    if TOUR.progress_at(position) is not None:
        return Remark(str(HANDOVER))
    if way_back := _way_back(history):
        return Remark(_("Trying your own way? Play on, or go back to the tour."), way_back=way_back)
    return Remark(_tip_for(position))


def _way_back(history: History) -> Command | None:
    """For someone who has just left the tour before its end."""
    if history.length > WATCHED_TURNS:
        return None
    progress = [TOUR.progress_at(each) for each in history.positions]
    if len(TOUR.steps) in progress:
        return None
    is_near = any(count is not None for count in progress[-1 - STRAY_TURNS :])
    return Command.UNDO if is_near else None


def _tip_for(position: Position) -> str:
    if None not in position.cells:
        return _("Your cells are full, so cards move one at a time. Try to empty one.")
    if () in position.columns:
        return _("An empty column! Any card can go there.")
    if position.cells.count(None) == 1:
        return _("One cell left. A run can be one card, plus one for each empty cell.")
    if 0 in position.home:
        return _(
            "Dig for the aces. Build down in alternating colours, and park cards in the cells."
        )
    return _("All four aces are home! Now dig for the lowest cards that are left.")
