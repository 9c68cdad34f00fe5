"""Pages on a site of 100,000 players, beside the same on a tenth of it."""

import json
import subprocess
import sys

from tests.benchmarks.figure import Figure


def measured(site, players):
    command = [sys.executable, "-m", f"tests.benchmarks.{site}", str(players)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def at_two_sizes(site):
    """`site` is a module that prints each page's queries and seconds."""
    small, large = measured(site, 10_000), measured(site, 100_000)
    for page, (queries, seconds) in large.items():
        small_queries, small_seconds = small[page]
        name = f"{page}: {queries} queries, {seconds * 1000:.1f} ms"
        yield Figure(name, seconds / small_seconds, "x", at_most=3)
        if queries != small_queries:
            yield Figure(f"{page}: queries added by size", queries - small_queries, at_most=0)
