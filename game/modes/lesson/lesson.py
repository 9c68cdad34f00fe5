from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from django.utils.functional import Promise

from game.engine.cards import BY_CODE
from game.engine.games import THREECELL
from game.engine.position import Position
from game.engine.turns import send_home, take_turn
from game.models import Deal
from game.notation.moves import read_moves
from game.notation.stored import unpack_position
from game.services.study.tutoring import Script, Step
from game.solver.verdict import Verdict
from game.wording.phrases import FACES


@dataclass(frozen=True, eq=False)
class Lesson:
    number: int
    slug: str
    title: Promise
    summary: Promise
    picture: str  # the cards on its tile
    layout: str  # stored games know their lesson by it, so it never changes
    goal: str  # the cards to get home
    steps: tuple[Step, ...]
    advice: Promise  # for any position off the script, so it states no fact about one
    moral: Promise
    # Words for where these lines end. The solver says whether each is a trap or only a detour.
    side_lines: Mapping[str, Promise] = field(default_factory=dict)

    @cached_property
    def script(self) -> Script:
        return Script(unpack_position(THREECELL, self.layout), self.steps)

    @cached_property
    def _side_lines_by_shape(self) -> dict[Hashable, Promise]:
        return {self.position_after(line).shape: words for line, words in self.side_lines.items()}

    def side_line_at(self, position: Position) -> str:
        return str(self._side_lines_by_shape.get(send_home(position)[0].shape, ""))

    def position_after(self, line: str) -> Position:
        position = self.script.start
        for move in read_moves(line):
            position = take_turn(position, move)[0]
        return position

    @property
    def goal_faces(self) -> str:
        return " ".join(FACES[BY_CODE[code]] for code in self.goal.split())

    def is_done_at(self, position: Position) -> bool:
        return all(position.is_home(BY_CODE[code]) for code in self.goal.split())

    def new_deal(self) -> Deal:
        return Deal(rules_key=THREECELL.key, layout=self.layout, verdict=Verdict.WINNABLE)
