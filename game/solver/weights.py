"""How the searches judge a position. Lower is better. Weights affect speed, never a verdict."""

from typing import NamedTuple


class Weights(NamedTuple):
    not_home: int  # each card not home
    covers_lower: int  # each card above any lower rank
    off_parent: int  # each card on one that is no legal parent
    column: int  # each column in use
    low_base: int  # each rank by which a column's base is below a king
    covers_next: int  # each card above a foundation's next card
    spread: int  # highest foundation less lowest
    move: int  # sixteenths, for each move so far
    sameness: int  # sixteenths, for each earlier position of the same family
    family_cap: int  # without one, priorities run off the scale and lines grow endless
    last_cells: tuple[int, ...]  # for filling the last empty cell, the last but one, and any other

    def as_record(self, cells: int) -> tuple[object, ...]:
        steps = [self.last_cells[min(free, len(self.last_cells) - 1)] for free in range(cells)]
        return (*self[:-1], [sum(steps[free:]) for free in range(11)])


FAST = Weights(63, 20, 26, 42, 6, 21, 10, 185, 38, 1000, (105, 135, 48))
SHORT = Weights(8, 3, 12, 7, 1, 2, 1, 0, 0, 0, (43, 15, 16))
