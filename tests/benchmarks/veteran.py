"""The hub and statistics of a player with 20,000 games among 100,000 players, beside a tenth."""

from tests.benchmarks.growth import at_two_sizes


def run():
    return at_two_sizes("veteran_site")
