"""Ranking pages at 100,000 players and a million games, beside a tenth of that."""

import json
import subprocess
import sys

from tests.benchmarks.figure import Figure


def measured(players):
    command = [sys.executable, "-m", "tests.benchmarks.rankings_site", str(players)]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def run():
    small, large = measured(10_000), measured(100_000)
    for page, (queries, seconds) in large.items():
        small_queries, small_seconds = small[page]
        name = f"{page}: {queries} queries, {seconds * 1000:.1f} ms"
        yield Figure(name, seconds / small_seconds, "x", at_most=3)
        if queries != small_queries:
            yield Figure(f"{page}: queries added by size", queries - small_queries, at_most=0)
