"""What a mode must say for itself. Shared code asks the mode, and never tests which one it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache, cached_property
from typing import NamedTuple

from django.conf import settings
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.moves import Move
from game.engine.position import Position
from game.models import Deal, Game, Player
from game.models.deal import FOR_EVER
from game.notation.history import History
from game.services.commands import Command
from game.services.errors import Refused
from game.services.leaderboards import Places
from game.services.mode_storage import ModeStorage
from game.solver.verdict import Answer

PRACTICE = "practice"  # the one mode that shared code starts, for Play from here
PARTIALS = ("title", "ending", "menu")
# Those that a mode may leave out, and what is drawn then.
OPTIONAL_PARTIALS = {
    "head": "",  # its styles and scripts
    "guide": "",  # inside the board, so each reply draws it anew
    "outside": "",  # beside the board, so it outlives each reply
    "tools": "board/tools.html",
    "afterwards": "board/afterwards.html",  # in the menu, once the game is over
    "stuck": "board/notices/stuck.html",
    "unsaved_win": "board/notices/unsaved_win.html",
}


class Secret(NamedTuple):
    reason: str  # in a player's words
    allows_own_replay: bool = True
    opens: datetime | None = None  # where that is known
    cost_of_practice: str = ""  # in a player's words, where playing it unranked has one


class Sharing(NamedTuple):
    """What a shared win says beside its moves, time and story."""

    headline: str
    path: str  # a page that a friend can open now
    note: str = ""


class Extras(NamedTuple):
    """What a mode adds to a board."""

    context: Mapping[str, object] = {}  # for its partials
    data: Mapping[str, object] = {}  # the board's data attributes
    pointer: Move | None = None  # a resolved move, to mark on the cards


class Mode(ABC):
    """As it stands, whole games that don't rank, on deals that are no secret."""

    is_exercise = False  # no whole game: it isn't counted, listed, shared or offered to resume
    is_unlisted = False  # only its owner sees it on their profile
    offers_coach = False
    has_wall_clock = False  # its clock runs from the start, and not only with the table in view
    storage = ModeStorage()

    @property
    @abstractmethod
    def key(self) -> str:
        """Stored in each game, so it never changes. It also names templates/modes/<key>/."""

    @abstractmethod
    def name_of(self, game: Game) -> str:
        """For a list of games. Others see it too."""

    @abstractmethod
    def sharing_of(self, win: Game) -> Sharing:
        """For a game that is won. It must give nothing of the deal away."""

    def caveat_on(self, game: Game) -> str:
        """Why a win counts for less than it seems, in a few words. Blank if it doesn't.

        It is a label in a row of others, as in "Won, with help".
        """
        # Translators: As in "Won, with help", or "52 moves · 3:10 · with help".
        return pgettext("note on a win", "with help") if game.is_helped else ""

    def is_contested(self, game: Game) -> bool:
        """Whether an undo or a hint would cost a place, though the game doesn't rank.

        It is asked of a win too, for a cost that arrives late. No move asks, so it may query.
        """
        return False

    def nickname_in(self, game: Game) -> str:
        """What this mode calls the owner of a game of any mode, where they can't be named."""
        return ""

    def warning_on_giving_up(self, game: Game) -> str:
        """For a game that doesn't rank. A table asks first; a script needs no `confirm`."""
        return _("This ends the game, and you can't undo it.")

    def status_after(self, game: Game, history: History) -> Game.Status:
        """Once play has come so far. RESIGNED stands for any ending but a win.

        No transaction is open, so it may search.
        """
        return Game.Status.WON if history.position.is_won else Game.Status.PLAYING

    def line_to_goal(self, game: Game) -> Answer | None:
        """What a hint must follow, where not every win will do."""
        return None

    def secret_of(self, deal: Deal, apart_from: Game | None) -> Secret | None:
        """Why nobody may have help with this stored deal now, other than `apart_from` itself."""
        return None

    def secret_until(self, deal: Deal) -> datetime | None:
        """After when `secret_of` will find nothing. Call `secrecy.guard` whenever this changes."""
        secret = self.secret_of(deal, None)
        return (secret.opens or FOR_EVER) if secret else None

    def extras(self, game: Game) -> Extras:
        """Every move asks, so query only for a game that is over."""
        return Extras()

    def audit(self) -> Iterable[str]:
        """Where anything that this mode stores disagrees with its games."""
        return ()

    @property
    def urls(self) -> str:
        """The module beside its own."""
        return f"{self.__module__.rpartition('.')[0]}.urls"

    @cached_property
    def partials(self) -> dict[str, str]:
        own = {name: f"modes/{self.key}/{name}.html" for name in (*PARTIALS, *OPTIONAL_PARTIALS)}
        left_out = {name: other for name, other in OPTIONAL_PARTIALS.items() if _lacks(own[name])}
        return own | left_out


class RankedMode(Mode):
    """None of these has a safe default, so one that is forgotten stops start-up.

    A game is ranked if it is stored with a `result`. That begins as open, and is then won or lost.
    """

    @abstractmethod
    def secret_of(self, deal: Deal, apart_from: Game | None) -> Secret | None: ...

    @abstractmethod
    def is_in_time(self, game: Game) -> bool:
        """Whether a win now would rank. Asked while the result is open."""

    @abstractmethod
    def cost_of(self, game: Game, command: Command) -> str:
        """In a player's words. Asked of a first undo or restart, a hint or giving up."""

    @abstractmethod
    def settle(self, game: Game) -> Places:
        """What follows when a ranked game ends or stops being clean.

        It runs in the transaction that stores the change, with the player locked.
        """

    @abstractmethod
    def rebuild(self, player: Player) -> Places:
        """All that `settle` has left for the player, anew from their games, under the same lock."""

    def was_rehearsed(self, game: Game) -> bool:
        """Whether its player knows the deal from elsewhere, so that a win can't be clean."""
        return False


def _lacks(template: str) -> bool:
    try:
        get_template(template)
    except TemplateDoesNotExist:
        return True
    return False


@cache
def registry() -> dict[str, Mode]:
    modes: list[Mode] = [import_string(path)() for path in settings.GAME_MODES]
    return {mode.key: mode for mode in modes}


def whole_game_modes() -> list[str]:
    return sorted(key for key, mode in registry().items() if not mode.is_exercise)


def mode_of(game: Game) -> Mode:
    """A game whose mode isn't registered is refused, never guessed at."""
    if mode := registry().get(game.mode):
        return mode
    raise Refused(_("This game is of a kind that this site doesn't offer. It is kept as it was."))


def ranked_mode_of(game: Game) -> RankedMode:
    """For a game that has a result."""
    mode = mode_of(game)
    assert isinstance(mode, RankedMode), f"only a RankedMode may give a game a result, not {mode}"
    return mode


def announce_slip(game: Game, before: Position) -> None:
    if not mode_of(game).is_exercise:
        for mode in registry().values():
            mode.storage.note_slip(game, before)
