from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.engine.cards import BY_CODE
from game.engine.games import THREECELL
from game.engine.position import Position
from game.engine.turns import take_turn
from game.models import Deal
from game.notation.moves import read_move
from game.notation.phrases import FACES
from game.notation.stored import unpack_position
from game.services.study.scripts import Script, Step
from game.solver.verdict import Verdict


@dataclass(frozen=True, eq=False)
class Lesson:
    number: int
    slug: str
    title: str
    summary: str
    picture: str  # the cards on its tile
    layout: str  # stored games know their lesson by it, so it never changes
    goal: str  # the cards to get home
    steps: tuple[Step, ...]
    advice: str  # for any position off the script, so it states no fact about one
    moral: str
    traps: Mapping[str, str] = field(default_factory=dict)  # why these first moves lose

    @cached_property
    def script(self) -> Script:
        return Script(unpack_position(THREECELL, self.layout), self.steps)

    @cached_property
    def traps_by_shape(self) -> dict[Hashable, str]:
        start = self.script.start
        return {take_turn(start, read_move(move))[0].shape: why for move, why in self.traps.items()}

    @property
    def goal_faces(self) -> str:
        return " ".join(FACES[BY_CODE[code]] for code in self.goal.split())

    def is_done_at(self, position: Position) -> bool:
        return all(position.is_home(BY_CODE[code]) for code in self.goal.split())

    def new_deal(self) -> Deal:
        return Deal(rules_key=THREECELL.key, layout=self.layout, verdict=Verdict.WINNABLE)
