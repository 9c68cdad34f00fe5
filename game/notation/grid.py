"""Lining the cards of rows up into columns."""

from collections import Counter
from itertools import pairwise
from math import gcd

from game.engine.cards import Card
from game.notation.tokens import Line


def places(lines: list[Line], width: int) -> list[list[Card | None]]:
    """The lines as rows: with the gaps that are written, or else those that spacing shows."""
    is_run_together = any(b - a < 2 for line in lines for a, b in pairwise(line.starts))
    if not lines or is_run_together or any(None in line.fields[:-1] for line in lines):
        return [_trimmed(line.fields) for line in lines]
    offsets, pitch = _grid(lines)
    margin = min(each[0] for each in offsets)

    def row(line: Line, offsets: list[int], origin: int) -> list[Card | None]:
        if len(line.cards) >= width:
            return [*line.cards]  # a full row has no gap, however it is spaced
        placed: list[Card | None] = []
        steps = (after - before for before, after in pairwise([origin - pitch, *offsets]))
        for card, step in zip(line.cards, steps, strict=True):
            placed += [None] * (round(step / pitch - 0.1) - 1) + [card]
        return placed

    # An indent on every line is an empty first column, if the rows have room for one.
    for origin in (margin % pitch, margin):
        rows = [row(line, each, origin) for line, each in zip(lines, offsets, strict=True)]
        if max(map(len, rows)) <= width:
            break
    return rows


def _grid(lines: list[Line]) -> tuple[list[list[int]], int]:
    """Where each line's cards stand, and how far apart columns are."""
    starts = [line.starts for line in lines]
    for offsets in (starts, [line.lasts for line in lines]):  # aligned left, or right
        common = gcd(*(offset - offsets[0][0] for each in offsets for offset in each))
        if not 0 < common < 3:
            fitting = (pitch for pitch in (4, 3, 5, 7) if common % pitch == 0)
            return offsets, common if 0 < common < 8 else next(fitting, common)
    steps = Counter(after - before for each in starts for before, after in pairwise(each))
    return starts, min(steps, key=lambda step: (-steps[step], step), default=3)


def _trimmed(fields: list[Card | None]) -> list[Card | None]:
    end = max(index for index, card in enumerate(fields) if card is not None)
    return fields[: end + 1]
