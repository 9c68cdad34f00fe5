"""Replay a solution. The exit status is 0 if it wins, and 1 if it doesn't."""

import sys
from argparse import ArgumentParser, Namespace

from game.cli import source
from game.engine.verifying import verify
from game.notation.boards import write_board
from game.notation.errors import Unreadable
from game.notation.moves import write_moves
from game.notation.reports import report
from game.notation.solutions import MAX_SOLUTION, read_solution


def add_arguments(parser: ArgumentParser) -> None:
    source.add_arguments(parser)
    parser.add_argument(
        "--moves", required=True, metavar="FILE", help="a solution in any dialect; - reads stdin"
    )


def run(options: Namespace) -> int:
    if options.board == options.moves == "-":
        raise Unreadable("Only one of --board and --moves can read standard input.")
    start = source.read_position(options)
    given = read_solution(source.read_file(options.moves, MAX_SOLUTION)).moves
    result = verify(start, given)
    if result.position.is_won:
        print(*report(result, given), write_moves(start, result.moves), sep="\n")
        return 0
    print(*report(result, given), write_board(result.position), sep="\n", end="", file=sys.stderr)
    return 1
