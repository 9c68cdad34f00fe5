"""The chart of a player's moves or times. Coordinates are percentages of the plot."""

from collections.abc import Callable
from math import ceil
from statistics import fmean, median, median_low
from typing import NamedTuple

from game.notation.speech import clock
from game.services.records.figures import RECENT, Measure

FEWEST_COMPARED, MOST_COMPARED = 3, 20  # wins, beside as many before them


class Dot(NamedTuple):
    x: float
    y: float
    is_best: bool


class Tick(NamedTuple):
    y: float
    label: str


class Scale(NamedTuple):
    unit: int  # its labels are multiples of this
    spell: Callable[[int], str]


class Change(NamedTuple):
    wins: int  # the latest so many, beside as many earlier ones
    earlier: str
    lately: str
    is_better: bool


class Trend(NamedTuple):
    dots: list[Dot]
    line: str
    ticks: list[Tick]
    change: Change | None = None


MOVES, TIME = Scale(5, str), Scale(30_000, clock)


def recently(measure: Measure, scale: Scale) -> Trend:
    """A dot for each recent win, of which there must be one."""
    values = measure.recent
    trend = _plot(values, measure.best, scale)
    wins = min(len(values) // 2, MOST_COMPARED)
    if wins < FEWEST_COMPARED:
        return trend
    earlier, lately = median_low(values[-2 * wins : -wins]), median_low(values[-wins:])
    return trend._replace(change=_change(wins, earlier, lately, scale))


def all_time(measure: Measure, scale: Scale) -> Trend:
    """A dot for each era, from the first wins on."""
    change = _change(RECENT, measure.eras[0], median_low(measure.recent), scale)
    return _plot(measure.eras, None, scale)._replace(change=change)


def _change(wins: int, earlier: int, lately: int, scale: Scale) -> Change:
    return Change(wins, scale.spell(earlier), scale.spell(lately), lately < earlier)


def _plot(values: list[int], best: int | None, scale: Scale) -> Trend:
    unit, spell = scale
    # A daily's clock may have run all night, which would flatten everything else.
    ceiling = min(max(values), 3 * median_low(values))
    bottom = min(values) // unit * unit
    step = unit * max(1, ceil((ceiling - bottom) / (2 * unit)))
    top = bottom + 2 * step

    def place(index: int, value: float) -> tuple[float, float]:
        height = (min(value, top) - bottom) / (top - bottom)
        return round(100 * (index + 0.5) / len(values), 1), round(100 * (1 - height), 1)

    smooth = _smoothed([min(value, top) for value in values])
    top_label = spell(top) + ("+" if max(values) > top else "")
    return Trend(
        dots=[Dot(*place(index, value), value == best) for index, value in enumerate(values)],
        line=" ".join("{},{}".format(*place(*point)) for point in enumerate(smooth)),
        ticks=[Tick(0, top_label), Tick(50, spell(bottom + step)), Tick(100, spell(bottom))],
    )


def _smoothed(values: list[int]) -> list[float]:
    """A running median, with its steps rounded off. A few values are left as they are."""
    reach = len(values) // 8
    windows = [slice(max(0, index - reach), index + reach + 1) for index in range(len(values))]
    medians = [median(values[window]) for window in windows]
    return [fmean(medians[window]) for window in windows]
