"""How hard a deal is: the fewest cells that can win it."""

import json
from dataclasses import replace
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.engine.position import Position
from game.engine.rules import Rules
from game.solver.verdict import Verdict

if TYPE_CHECKING:
    from game.solver.search import Searcher

PROVED_DEALS = Path(__file__).with_name("proved_deals.json")


class Difficulty(StrEnum):
    EASY = "easy"  # two cells to spare
    MEDIUM = "medium"  # one
    HARD = "hard"  # none


class Grade(NamedTuple):
    verdict: Verdict
    difficulty: Difficulty | None = None  # only where proved


@cache
def proved_deals() -> dict[str, dict[str, list[int]]]:
    """Deal numbers by game and difficulty, for when the solver isn't to hand."""
    listed: dict[str, dict[str, list[int]]] = json.loads(PROVED_DEALS.read_text())
    return listed


def has_difficulties(rules: Rules) -> bool:
    return rules.key in proved_deals()


def grade(searcher: "Searcher", deal: Position, nodes: int, label_nodes: int = 0) -> Grade:
    """`label_nodes` is a budget of their own for the searches with fewer cells."""
    verdict = searcher.solve(deal, nodes).verdict
    if verdict is not Verdict.WINNABLE or not has_difficulties(deal.rules):
        return Grade(verdict)
    if any(card is not None for card in deal.cells):
        return Grade(verdict)
    for spare, difficulty in ((1, Difficulty.HARD), (2, Difficulty.MEDIUM)):
        rules = replace(deal.rules, cells=deal.rules.cells - spare)
        cramped = replace(deal, rules=rules, cells=deal.cells[spare:])
        tighter = searcher.solve(cramped, label_nodes or nodes)
        if tighter.verdict is not Verdict.WINNABLE:
            return Grade(verdict, difficulty if tighter.verdict is Verdict.UNWINNABLE else None)
    return Grade(verdict, Difficulty.EASY)
