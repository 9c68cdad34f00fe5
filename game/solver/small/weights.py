"""How the small search judges a position. Lower is better. Weights never affect a verdict."""

from typing import NamedTuple


class Weights(NamedTuple):
    not_home: int  # each card not home
    cell: int  # each cell in use
    move: int  # each scored move so far
    covers_next: int = 0  # each card above a foundation's next card
    # These are for the left half and the right.
    covers_lower: tuple[int, int] = (0, 0)  # each card above any lower rank
    off_parent: tuple[int, int] = (0, 0)  # each card on one that is no legal parent
    column: tuple[int, int] = (0, 0)  # each column in use
