"""Ranking pages at 100,000 players and a million games, beside a tenth of that."""

from tests.benchmarks.growth import at_two_sizes


def run():
    return at_two_sizes("rankings_site")
