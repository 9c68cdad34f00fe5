"""fc-solve, as a second opinion."""

from dataclasses import replace

from game.engine.rules import Build, EmptyColumn, FoundationRule, RunLimit
from game.notation.boards import write_board
from tests.support.tools import freecell_solver, output_of


def fc_solve_plays(rules):
    """It knows one kind of column, foundations by suit, and at most eight cells."""
    return rules.foundation is FoundationRule.OWN_SUIT and not rules.right_half and rules.cells <= 8


def options_for(rules):
    return [
        *("--stacks-num", str(rules.columns), "--freecells-num", str(rules.cells)),
        *("--sequences-are-built-by", "suit" if rules.build is Build.SUIT else "alternate_color"),
        *("--empty-stacks-filled-by", "any" if rules.empty_column is EmptyColumn.ANY else "kings"),
        *("--sequence-move", "unlimited" if rules.run_limit is RunLimit.NONE else "limited"),
    ]


def from_the_ace(position):
    """The same position with its ranks turned, so that foundations start at the ace."""

    def turn(card):
        return None if card is None else (card - 4 * position.base) % 52

    columns = tuple(tuple(map(turn, column)) for column in position.columns)
    return replace(position, columns=columns, cells=tuple(map(turn, position.cells)), base=0)


def fc_solve(position, *options):
    board = write_board(from_the_ace(position))
    return output_of(freecell_solver(), *options_for(position.rules), *options, text=board)


def verdict_of(position, iterations=3_000_000):
    """Only its single-card search is trusted for a loss; its fast ones skip moves."""
    if "This game is solveable" in fc_solve(position, "-l", "lg", "-mi", "100000"):
        return "winnable"
    return single_card_verdict(position, iterations)


def single_card_verdict(position, iterations=3_000_000):
    tests = "01ABCDE" + ("23456789" if position.rules.run_limit is RunLimit.NONE else "")
    output = fc_solve(position, "--method", "soft-dfs", "-to", tests, "-mi", str(iterations))
    if "This game is solveable" in output:
        return "winnable"
    return "unwinnable" if "I could not solve this game" in output else "unknown"
