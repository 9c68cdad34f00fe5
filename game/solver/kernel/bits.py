"""Sets of cards as bits, by the processor's own instructions."""

from collections.abc import Callable
from typing import Any, cast

from numba import boolean, int64
from numba.extending import intrinsic

ONE_SUIT = 0x1111111111111  # the first; shift it for the others
KINGS = 0b1111 << 48


def _count(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


def _lowest(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.cttz(arguments[0], context.get_constant(boolean, False))


def _instruction(emit: Callable[..., Any]) -> Callable[[int], int]:
    return cast(Callable[[int], int], intrinsic(lambda typing, bits: (int64(int64), emit)))


count_of = _instruction(_count)
lowest_of = _instruction(_lowest)
