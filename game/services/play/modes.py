"""What a mode must say for itself. Shared code asks the mode, and never tests which one it is."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache
from typing import NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from game.engine.position import Position
from game.models import Deal, Game, Player
from game.services.errors import Refused
from game.services.play.commands import Command
from game.services.rankings.leaderboards import Places

PARTIALS = ("title", "ending", "menu")


class Secret(NamedTuple):
    reason: str  # in a player's words
    allows_own_replay: bool = True
    opens: datetime | None = None  # where that is known


class Sharing(NamedTuple):
    """What a shared win says beside its moves, time and story."""

    headline: str
    path: str  # a page that a friend can open now
    note: str = ""


class Mode(ABC):
    """Every method is abstract, so one that is forgotten stops start-up.

    A game is ranked if it is stored with a `result`. That begins as open, and is then won or lost.
    """

    @property
    @abstractmethod
    def key(self) -> str:
        """Stored in each game, so it never changes. It also names templates/modes/<key>/."""

    @abstractmethod
    def name_of(self, game: Game) -> str:
        """For a list of games. Others see it too."""

    @abstractmethod
    def caveat_on(self, game: Game) -> str:
        """Why a win counts for less than it seems, in a few words. Blank if it doesn't."""

    @abstractmethod
    def sharing_of(self, win: Game) -> Sharing:
        """For a game that is won. It must give nothing of the deal away."""

    @abstractmethod
    def is_in_time(self, game: Game) -> bool:
        """Whether a win now would rank. Asked while the result is open."""

    @abstractmethod
    def cost_of(self, game: Game, command: Command) -> str:
        """In a player's words. Asked of a first undo or restart, a hint or giving up."""

    @abstractmethod
    def wall_clock(self, game: Game, now: datetime) -> int | None:
        """In milliseconds. None for a clock that counts only time with the table in view."""

    @abstractmethod
    def is_won(self, game: Game, position: Position) -> bool:
        """Whether reaching the position ends the game as a win."""

    @abstractmethod
    def secret_of(self, deal: Deal, apart_from: Game | None) -> Secret | None:
        """Why nobody may have help with this stored deal now, other than `apart_from` itself."""

    @abstractmethod
    def settle(self, game: Game) -> Places:
        """What follows when a ranked game ends or stops being clean.

        It runs in the transaction that stores the change, with the player locked.
        """

    @abstractmethod
    def rebuild(self, player: Player) -> Places:
        """All that `settle` has left for the player, anew from their games, under the same lock."""

    @abstractmethod
    def audit(self) -> Iterable[str]:
        """Where anything that this mode stores disagrees with its games."""

    @abstractmethod
    def context(self, game: Game) -> Mapping[str, object]:
        """What its partials need. Every move asks, so query only for a game that is over."""

    @property
    def urls(self) -> str:
        """The module beside its own."""
        return f"{self.__module__.rpartition('.')[0]}.urls"

    @property
    def partials(self) -> dict[str, str]:
        return {name: f"modes/{self.key}/{name}.html" for name in PARTIALS}


@cache
def registry() -> dict[str, Mode]:
    modes: list[Mode] = [import_string(path)() for path in settings.GAME_MODES]
    return {mode.key: mode for mode in modes}


def mode_of(game: Game) -> Mode:
    """A game whose mode isn't registered is refused, never guessed at."""
    if mode := registry().get(game.mode):
        return mode
    raise Refused("This game is of a kind that this site doesn't offer. It is kept as it was.")
