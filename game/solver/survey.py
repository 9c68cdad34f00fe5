"""How often each game can be won, as measured by `threecell survey_games`."""

import json
from collections import Counter
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.engine.dealing import numbered_deal
from game.engine.rules import Rules
from game.solver.verdict import Verdict

if TYPE_CHECKING:
    from game.solver.search import Searcher

SURVEYS = Path(__file__).with_name("surveys.json")
SURVEY_NODES = 1_000_000

# A hunt for a winnable deal gives up early on each candidate, and altogether at either cap.
CANDIDATE_NODES = 100_000
HUNT_NODES = 10_000_000
HUNT_CANDIDATES = 2_000
HUNT_MARGIN = 20  # finds expected within the caps, so that a hunt all but never fails


class Survey(NamedTuple):
    """Of a game's deals from number 1 on."""

    winnable: int
    unwinnable: int
    unknown: int
    quick_wins: int  # found within a candidate's budget
    quick_nodes: int  # what hunting through them all would have cost

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def percent(self) -> float:
        return 100 * self.winnable / self.deals

    @property
    def is_huntable(self) -> bool:
        """Whether winnable deals are common enough to find while a player waits."""
        samples_in_a_hunt = min(HUNT_CANDIDATES / self.deals, HUNT_NODES / self.quick_nodes)
        return self.quick_wins * samples_in_a_hunt >= HUNT_MARGIN


def measure(searcher: "Searcher", rules: Rules, deals: int) -> Survey:
    verdicts: Counter[Verdict] = Counter()
    quick_wins = quick_nodes = 0
    for number in range(1, deals + 1):
        before = searcher.nodes_spent
        verdict = searcher.solve(numbered_deal(rules, number), SURVEY_NODES).verdict
        nodes = searcher.nodes_spent - before
        verdicts[verdict] += 1
        quick_wins += verdict is Verdict.WINNABLE and nodes < CANDIDATE_NODES
        quick_nodes += min(nodes, CANDIDATE_NODES)
    return Survey._make([*(verdicts[verdict] for verdict in Verdict), quick_wins, quick_nodes])


@cache
def _surveys() -> dict[str, Survey]:
    return {key: Survey(**counts) for key, counts in json.loads(SURVEYS.read_text()).items()}


def survey_of(rules: Rules) -> Survey:
    return _surveys()[rules.key]


def find_survey(rules: Rules) -> Survey | None:
    """None for a game that hasn't been measured yet."""
    return _surveys().get(rules.key)
