from dataclasses import dataclass
from enum import StrEnum

from game.engine.moves import Move
from game.engine.turns import score_of


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # only after a complete search
    UNKNOWN = "unknown"  # the budget ran out


@dataclass(frozen=True, slots=True)
class Answer:
    verdict: Verdict
    moves: tuple[Move, ...] = ()  # for a win: as written, with every foundation move

    @property
    def score(self) -> int:
        return score_of(self.moves)
