"""fc-solve's library, used as by its range solver, which can deal only FreeCell's layout."""

import ctypes
import time
from ctypes.util import find_library

from game.notation.boards import write_board
from tests.support.reference import from_the_ace, options_for
from tests.support.tools import freecell_solver

ITERATIONS = 1_000_000
SOLVED = 0


def _solver(library, options):
    library.freecell_solver_user_alloc.restype = ctypes.c_void_p
    solver = ctypes.c_void_p(library.freecell_solver_user_alloc())
    words = (ctypes.c_char_p * len(options))(*map(str.encode, options))
    no_extra_options, error, last = ctypes.c_char_p(), ctypes.c_char_p(), ctypes.c_int()
    failed = library.freecell_solver_user_cmd_line_parse_args(
        *(solver, len(words), words, 0, ctypes.byref(no_extra_options), None, None),
        *(ctypes.byref(error), ctypes.byref(last)),
    )
    assert not failed, (options[last.value], error.value)
    return solver


def solve_all(deals):
    """How many of one game's deals `-l lg` wins, and its CPU seconds inside the library."""
    freecell_solver()  # whose package brings the library
    library = ctypes.CDLL(find_library("freecell-solver"))
    boards = [write_board(from_the_ace(deal)).encode() for deal in deals]
    solver = _solver(library, [*options_for(deals[0].rules), "-l", "lg"])
    wins, began = 0, time.process_time()
    for board in boards:
        library.freecell_solver_user_limit_iterations_long(solver, ctypes.c_long(ITERATIONS))
        wins += library.freecell_solver_user_solve_board(solver, board) == SOLVED
        library.freecell_solver_user_recycle(solver)
    seconds = time.process_time() - began
    library.freecell_solver_user_free(solver)
    return wins, seconds
