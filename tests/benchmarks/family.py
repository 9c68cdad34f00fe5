"""Each named game's solver CPU on deals 1-500, beside one fc-solve process for each deal."""

import resource

from game.engine.dealing import numbered_deal
from game.engine.games import NAMED
from game.engine.position import Position
from tests.benchmarks.figure import Figure
from tests.benchmarks.solver import start_up, timed
from tests.support.reference import fc_solve, fc_solve_plays
from tests.support.server import COMMAND

DEALS = 500


def fc_solve_seconds(positions):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    for position in positions:
        fc_solve(position, "-l", "lg", "-mi", "1000000", "-m", "-snx")
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def run():
    overhead = start_up()
    for rules in filter(fc_solve_plays, NAMED):
        solve = [*COMMAND, "solve", f"1-{DEALS}", "--json", "--rules", rules.key]
        ours = min(timed(*solve)[1] for _ in range(2)) - overhead
        # fc-solve's start-up is taken off too: it is timed on a board that is already won.
        won = Position(rules, ((),) * rules.columns, (None,) * rules.cells, (13,) * 4)
        deals = [numbered_deal(rules, number) for number in range(1, DEALS + 1)]
        theirs = fc_solve_seconds(deals) - fc_solve_seconds([won] * DEALS)
        yield Figure(f"{rules.name}: {ours:.2f} s to fc-solve's {theirs:.2f} s", ours / theirs, "x")
