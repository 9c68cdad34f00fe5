"""Glicko-2, after Mark Glickman's "Example of the Glicko-2 system". Short names are the paper's."""

from collections.abc import Sequence
from math import exp, hypot, log, pi, sqrt
from typing import NamedTuple

SCALE = 173.7178
TAU = 0.5  # how fast volatility may change
TOLERANCE = 1e-6


class Rating(NamedTuple):
    value: float
    deviation: float
    volatility: float = 0.06


def after(rating: Rating, results: Sequence[tuple[Rating, bool]]) -> Rating:
    """After one rating period of at least one result: an opponent, and whether they were beaten."""
    phi = rating.deviation / SCALE
    information = surprise = 0.0
    for opponent, is_win in results:
        g = 1 / sqrt(1 + 3 * (opponent.deviation / SCALE / pi) ** 2)
        expected = 1 / (1 + exp(-g * (rating.value - opponent.value) / SCALE))
        information += g**2 * expected * (1 - expected)
        surprise += g * (is_win - expected)
    volatility = _volatility(rating.volatility, phi, 1 / information, surprise / information)
    phi = 1 / sqrt(1 / hypot(phi, volatility) ** 2 + information)
    return Rating(rating.value + SCALE * phi**2 * surprise, SCALE * phi, volatility)


def _volatility(sigma: float, phi: float, v: float, delta: float) -> float:
    """The root of `f`, by the Illinois method."""
    start, spread = log(sigma**2), phi**2 + v

    def f(x: float) -> float:
        pull = exp(x) * (delta**2 - spread - exp(x)) / (2 * (spread + exp(x)) ** 2)
        return pull - (x - start) / TAU**2

    a = start
    if delta**2 > spread:
        b = log(delta**2 - spread)
    else:
        b = start - TAU
        while f(b) < 0:
            b -= TAU
    f_a, f_b = f(a), f(b)
    while abs(b - a) > TOLERANCE:
        c = a + (a - b) * f_a / (f_b - f_a)
        f_c = f(c)
        a, f_a = (b, f_b) if f_c * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f_c
    return exp(a / 2)
