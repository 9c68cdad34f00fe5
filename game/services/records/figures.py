"""Games, wins, bests and typical results, for one set of rules at one difficulty or at all."""

from dataclasses import dataclass, field
from statistics import median_low

from game.services.records.counting import Win

RECENT = 100  # "typical" is the median of so many wins, so it follows a player who improves


@dataclass
class Measure:
    """Moves or milliseconds, over unaided wins. Lower is better."""

    recent: list[int] = field(default_factory=list)  # oldest first
    bests: list[list[int]] = field(default_factory=list)  # a game's id and value, as each was set
    count: int = 0
    eras: list[int] = field(default_factory=list)  # what was typical after each RECENT wins

    def add(self, game_id: int, value: int) -> None:
        self.recent.append(value)
        del self.recent[:-RECENT]
        self.count += 1
        if self.count % RECENT == 0:
            self.eras.append(median_low(self.recent))
        if self.best is None or value < self.best:
            self.bests.append([game_id, value])

    @property
    def best(self) -> int | None:
        return self.bests[-1][1] if self.bests else None

    @property
    def typical(self) -> int | None:
        return median_low(self.recent) if self.recent else None

    def beaten_by(self, game_id: int) -> int | None:
        """The best that this game beat, if it beat one."""
        for (_, before), (setter, _) in zip(self.bests, self.bests[1:], strict=False):
            if setter == game_id:
                return before
        return None


@dataclass
class Figures:
    starts: int = 0
    wins: int = 0
    moves: Measure = field(default_factory=Measure)
    time: Measure = field(default_factory=Measure)

    @property
    def games(self) -> int:
        """A deal may be given its difficulty between a game's start and its win."""
        return max(self.starts, self.wins)

    def add(self, win: Win) -> None:
        self.wins += 1
        if win.is_unaided:
            self.moves.add(win.game_id, win.moves)
            # To the second, so that a new best always reads as less than the last.
            self.time.add(win.game_id, win.milliseconds // 1000 * 1000)
