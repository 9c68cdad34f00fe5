"""The puzzles that can be set, and the games that are attempts at them.

A game's layout says which puzzle it is of, so a move in a shipped one costs no further query.
"""

from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet
from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.games import GAMES
from game.models import Deal, Game, Owner, OwnPuzzle, Puzzler
from game.models.puzzle import OwnPuzzleQuerySet
from game.modes.puzzle import KEY
from game.notation.moves import spell
from game.notation.stored import pack_position, unpack_position, unpack_turn
from game.services.errors import Refused
from game.services.play import games
from game.solver.puzzles import shipped
from game.solver.puzzles.puzzle import Goal, Puzzle
from game.solver.verdict import Verdict


class CatalogueEntry(NamedTuple):
    """A shipped puzzle, which has a number, or one of the visitor's own."""

    puzzle: Puzzle
    number: int | None = None
    own: OwnPuzzle | None = None

    @property
    def address(self) -> str:
        if self.own:
            return reverse("own-puzzle", args=[self.own.game_code])
        return reverse("puzzle", args=[self.number])

    @property
    def address_again(self) -> str:
        return f"{self.address}again/"


def numbered(number: int) -> CatalogueEntry:
    return CatalogueEntry(shipped.puzzle(number), number)


def entry_for(own: OwnPuzzle) -> CatalogueEntry:
    position = unpack_position(GAMES[own.rules_key], own.layout)
    return CatalogueEntry(
        Puzzle(Goal.ESCAPE, position, own.length, 0, unpack_turn(own.line)), own=own
    )


@cache
def _numbers() -> dict[str, int]:
    numbers = range(1, shipped.count() + 1)
    return {pack_position(shipped.puzzle(number).position): number for number in numbers}


def is_shipped(layout: str) -> bool:
    return layout in _numbers()


def number_of(game: Game) -> int | None:
    return _numbers().get(game.deal.layout)


def own_puzzles(owner: Owner) -> OwnPuzzleQuerySet:
    return OwnPuzzle.objects.filter(puzzler__in=Puzzler.objects.owned_by(owner))


def entry_of(game: Game) -> CatalogueEntry:
    if number := number_of(game):
        return numbered(number)
    if own := own_puzzles(game.owner).made().filter(layout=game.deal.layout).order_by("pk").first():
        return entry_for(own)
    raise Refused(_("We no longer have this puzzle."))


def games_of(owner: Owner) -> QuerySet[Game]:
    """The newest first."""
    return Game.objects.owned_by(owner).filter(mode=KEY).select_related("deal").order_by("-id")


def latest_at(owner: Owner, entry: CatalogueEntry) -> Game | None:
    return games_of(owner).filter(deal__layout=pack_position(entry.puzzle.position)).first()


def unstarted(owner: Owner, entry: CatalogueEntry, after: str, address: str) -> Game:
    """The unsaved game that follows the owner's game `after`. Until it is stored, it is played at
    `address`, since its deal has no number to give it one."""
    puzzle = entry.puzzle
    layout = pack_position(puzzle.position)
    deal = Deal(rules_key=puzzle.position.rules.key, layout=layout, verdict=Verdict.WINNABLE)
    game = games.unstarted(owner, deal, KEY, after)
    game.unstarted_address = address
    if puzzle.goal is Goal.WIN:  # hints must follow a line that is short enough
        game.plan = f"{layout}\n{' '.join(map(spell, puzzle.line))}"
    return game
