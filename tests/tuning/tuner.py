"""Evolves the fast search's weights for one game. It counts positions, so load can't sway it."""

from random import Random
from statistics import mean

import numpy as np

from game.engine.dealing import numbered_deal
from game.solver.search import Searcher
from game.solver.verdict import Verdict
from game.solver.weights import Weights
from tests.tuning.evolution import Evolution

# The benchmarks and the surveys keep below a million.
TRAINING_DEALS = range(10_000_000, 1_000_000_000)
TRIAL_DEALS = range(2_000_001, 10_000_000)

POPULATION = 24
# A search costs the positions that it stores, and these, as positions that take as long.
EXPANSION_COST = 8  # for laying one out and trying its moves
MOVE_COST = 3  # for each of the line's, which is replayed and spelled
TAMING = 0.75  # as a power of a deal's cost, so that one hard deal doesn't decide a generation


class Judge:
    def __init__(self, cap):
        """A search is cut off at `cap` positions."""
        self._weights = None
        self._searcher = Searcher(cap, weights_for=lambda rules: self._weights)

    def search(self, weights, deal):
        """The verdict, and what it cost."""
        self._weights, before = weights, self._searcher.nodes_spent
        answer = self._searcher.solve(deal)
        nodes = self._searcher.nodes_spent - before
        work = EXPANSION_COST * self._searcher.expansions + MOVE_COST * len(answer.moves)
        return answer.verdict, nodes + work

    def not_lost(self, weights, rules, numbers):
        """Proving a loss costs much the same under any weights."""
        deals = [numbered_deal(rules, number) for number in numbers]
        return [deal for deal in deals if self.search(weights, deal)[0] is not Verdict.UNWINNABLE]

    def cost(self, weights, deals, power=1):
        return mean(self.search(weights, deal)[1] ** power for deal in deals)


def _as_vector(weights):
    return np.hstack(weights)


def _as_weights(vector):
    numbers = [round(number) for number in vector]
    at = Weights._fields.index("last_cells")
    end = at + len(numbers) - len(Weights._fields) + 1
    return Weights(*numbers[:at], tuple(numbers[at:end]), *numbers[end:])


def tune(rules, start, *, generations, deals, cap, seed):
    """Each generation meets fresh deals, so that none can be learnt by heart."""
    origin = _as_vector(start)
    spread = np.where(origin == 0, 10, 3 + np.abs(origin) / 4)
    evolution, judge, random = Evolution(len(origin), POPULATION, seed), Judge(cap), Random(seed)

    def weights_at(point):
        return _as_weights(origin + spread * point)

    means = []
    for _ in range(generations):
        numbers = random.sample(TRAINING_DEALS, deals)
        if sample := judge.not_lost(weights_at(evolution.mean), rules, numbers):
            evolution.advance(lambda at, sample=sample: judge.cost(weights_at(at), sample, TAMING))
        means.append(evolution.mean)
    # The mean jitters with each sample's luck, which the last quarter's average evens out.
    return weights_at(np.mean(means[len(means) * 3 // 4 :], axis=0))
