"""Print a board as text: in fc-solve's format, where that can hold it."""

from argparse import ArgumentParser, Namespace

from game.cli import source
from game.notation.boards import write_board


def add_arguments(parser: ArgumentParser) -> None:
    source.add_arguments(parser)


def run(options: Namespace) -> int:
    print(write_board(source.read_position(options)), end="")
    return 0
