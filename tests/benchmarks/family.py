"""Each named game's solver CPU, beside fc-solve's library on the same deals."""

from game.engine.dealing import numbered_deal
from game.engine.games import GAMES
from tests.benchmarks.fc_library import solve_all
from tests.benchmarks.figure import Figure
from tests.benchmarks.solver import beside, start_up, timed
from tests.support.server import COMMAND

# The games that fc-solve plays, and enough deals to keep each solver busy for seconds.
DEALS = {
    "threecell": 12_000,
    "freecell": 64_000,
    "relaxed": 100_000,
    "bakers-game": 5_000,
    "forecell": 3_000,
    "eight-off": 50_000,
    "seahaven": 5_000,
    "penguin": 50_000,
}


def run():
    overhead = start_up()
    for key, last in DEALS.items():
        rules = GAMES[key]
        output, ours = timed(*COMMAND, "solve", f"1-{last}", "--json", "--rules", key)
        assert output.count("\n") == last
        their_wins, theirs = solve_all([numbered_deal(rules, n) for n in range(1, last + 1)])
        yield from beside(f"{rules.name} 1-{last}", ours, overhead, theirs, at_most=1)
        our_wins = output.count('"winnable"')
        yield Figure(f"  won, to fc-solve's {their_wins:,}", our_wins)
