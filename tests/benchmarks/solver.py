"""The ThreeCell solver, beside fc-solve."""

import hashlib
import json
import resource
import time
from statistics import mean

from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.notation.moves import read_moves
from game.solver import advice, runtime
from game.solver.search import Searcher
from tests.benchmarks.figure import Figure
from tests.support.positions import wins
from tests.support.server import COMMAND
from tests.support.tools import freecell_solver, output_of

# The weights were tuned on deals above 1,000,000.
RANGES = [(1, 16_000), (500_001, 516_000)]
# Of the 199 unwinnable deals in 1-32000 that fc-solve's exhaustive search finds, joined by spaces.
UNWINNABLE_SHA256 = "56a5f820cae315093085ac8ee32ff32f1e642cefdc8d03028c3b0903c6266af6"


def timed(*command):
    """A command's output, and the CPU seconds that it took."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = output_of(*map(str, command))
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def start_up():
    return min(timed(*COMMAND, "solve", "1", "--json")[1] for _ in range(3))


def run():
    overhead = start_up()
    yield Figure("Start-up of `threecell solve`, kernel cached", overhead, "s")
    program = freecell_solver("freecell-solver-range-parallel-solve")
    for first, last in RANGES:
        ours = timed(*COMMAND, "solve", f"{first}-{last}", "--json")[1] - overhead
        limit = ["--total-iterations-limit", 1_000_000, "--freecells-num", 3, "-l", "lg"]
        theirs = timed(program, first, last, 1000, *limit)[1]
        name = f"Deals {first}-{last}: {ours:.2f} s of CPU to fc-solve's {theirs:.2f} s"
        yield Figure(name, ours / theirs, "x", at_most=0.67)
    yield from verdicts()
    yield from times()
    for name, width, target in [
        ("Par", advice.PAR_WIDTH, 37),
        ("--short", advice.SHORTEST_WIDTH, 35.5),
    ]:
        searcher, began = Searcher(runtime.MAX_NODES), time.process_time()
        starts = [numbered_deal(THREECELL, number) for number in range(1, 101)]
        answers = [advice.short_line(searcher, start, width) for start in starts]
        seconds = (time.process_time() - began) / len(starts)
        assert all(wins(start, found.moves) for start, found in zip(starts, answers, strict=True))
        average = mean(answer.score for answer in answers)
        yield Figure(
            f"{name}: mean on deals 1-100, at {seconds:.2f} s a deal", average, at_most=target
        )


def verdicts():
    output = timed(*COMMAND, "solve", "1-32000", "--json", "--jobs", "0")[0]
    lines = [json.loads(line) for line in output.splitlines()]
    lost = [str(line["deal"]) for line in lines if line["verdict"] == "unwinnable"]
    replayed = sum(
        wins(numbered_deal(THREECELL, line["deal"]), read_moves(line["moves"] or ""))
        for line in lines
    )
    differs = hashlib.sha256(" ".join(lost).encode()).hexdigest() != UNWINNABLE_SHA256
    yield Figure(
        f"Deals 1-32000: the {len(lost)} unwinnable differ from the known", int(differs), at_most=0
    )
    yield Figure(
        "Unknown, or not won in the engine's replay", 32000 - len(lost) - replayed, at_most=0
    )


def times():
    searcher, taken = Searcher(), []
    searcher.solve(numbered_deal(THREECELL, 1))
    for number in range(1, 32001):
        start, began = numbered_deal(THREECELL, number), time.process_time()
        searcher.solve(start)
        taken.append(((time.process_time() - began) * 1000, number))
    taken.sort()
    yield Figure("Deals 1-32000: median search", taken[16000][0], "ms")
    yield Figure("Deals 1-32000: p99 search", taken[31680][0], "ms")
    yield Figure(f"Deals 1-32000: worst search, deal {taken[-1][1]}", taken[-1][0], "ms")
