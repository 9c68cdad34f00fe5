"""SOURCE: the board that a command works on."""

from argparse import ArgumentParser, Namespace

from game.engine.dealing import numbered_deal
from game.engine.games import NAMED, THREECELL, find_rules
from game.engine.position import Position
from game.engine.rules import Rules
from game.notation.errors import Unreadable, quoted
from game.notation.numbers import read_deal_number

KEYS = ", ".join(rules.key for rules in NAMED) + ", or columns x cells from 4x1 to 10x10"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("number", help="a deal number")
    parser.add_argument("--rules", default=THREECELL.key, metavar="KEY", help=KEYS)


def read_rules(options: Namespace) -> Rules:
    if rules := find_rules(options.rules.lower()):
        return rules
    raise Unreadable(f"{quoted(options.rules)} isn't a game. Choose from {KEYS}.")


def read_numbers(options: Namespace) -> range:
    first, dash, last = options.number.partition("-")
    if not (first and dash):
        first = last = options.number
    numbers = range(read_deal_number(first), read_deal_number(last) + 1)
    if not numbers:
        raise Unreadable(f"The range {quoted(options.number)} runs backwards.")
    return numbers


def read_position(options: Namespace) -> Position:
    return numbered_deal(read_rules(options), read_deal_number(options.number))
