"""How the searches judge a position. Lower is better. Weights affect speed, never a verdict."""

import json
from collections.abc import Hashable
from pathlib import Path
from typing import NamedTuple

from game.engine.games import GAMES, THREECELL
from game.engine.rules import Rules

TUNED = Path(__file__).with_name("weights.json")


class Weights(NamedTuple):
    not_home: int  # each card not home
    covers_lower: int  # each card above any lower rank
    off_parent: int  # each card on one that is no legal parent
    column: int  # each column in use
    low_base: int  # each rank by which a column's base is below a king
    covers_next: int  # each card above a foundation's next card
    spread: int  # highest foundation less lowest
    move: int  # sixteenths, for each move so far
    sameness: int  # sixteenths, for each earlier position of the same family
    family_cap: int  # without one, priorities run off the scale and lines grow endless
    last_cells: tuple[int, ...]  # for filling the last empty cell, the last but one, and any other
    covers_own: int = 0  # each card above a lower one of its suit
    outranks: int = 0  # each rank by which a card exceeds the lowest beneath it
    off_covers: int = 0  # for a card off a parent: added to covers_lower,
    off_outranks: int = 0  # added to outranks,
    off_depth: int = 0  # and for each card beneath it
    cell_rank: int = 0  # each rank of a card in a cell
    no_king: int = 0  # each column whose base is no king
    run_fits: int = 0  # each whole run that has an exposed parent
    repeat: int = 0  # sixteenths, for each time that the last move was followed up elsewhere
    digs: int = 0  # for moving from the same column as the move before
    idle: int = 0  # for a move that stays in the family
    haste: int = 0  # until it has this many positions, the search tries likely moves first
    patience: int = 0  # how much worse it counts the rest

    def as_record(self, cells: int) -> tuple[object, ...]:
        """In the order of the kernel's `WEIGHTS`."""
        ranks = range(13)
        in_cell = [self.not_home + self.cell_rank * rank for rank in ranks]
        base = self.not_home + self.column
        on_table = [
            base + self.low_base * (12 - rank) + self.no_king * (rank < 12) for rank in ranks
        ]
        on_parent = [
            self.not_home + self.covers_lower * (gap > 0) + self.outranks * gap for gap in ranks
        ]
        off_parent = [
            on_parent[gap] + self.off_parent + self.off_covers * (gap > 0) + self.off_outranks * gap
            for gap in ranks
        ]
        steps = [self.last_cells[min(free, len(self.last_cells) - 1)] for free in range(cells)]
        return (
            *(in_cell, on_table, on_parent, off_parent, self.covers_own, self.off_depth),
            *(self.covers_next, self.spread, [sum(steps[free:]) for free in range(11)]),
            *(self.run_fits, self.move, self.sameness, self.family_cap, self.repeat),
            *(self.digs, self.idle, self.haste, self.patience),
        )


def _play_of(rules: Rules) -> Hashable:
    """What a search sees of the rules: neither their name nor how they deal."""
    return rules.columns, rules.cells, rules.build, rules.empty_column, rules.run_limit


_FAST_BY_PLAY = {
    _play_of(GAMES[key]): Weights(**terms | {"last_cells": tuple(terms["last_cells"])})
    for key, terms in json.loads(TUNED.read_text()).items()
}
# The default: they suit tight sizes, where searches are long.
FAST = _FAST_BY_PLAY[_play_of(THREECELL)]
SHORT = Weights(8, 3, 12, 7, 1, 2, 1, 0, 0, 0, (43, 15, 16))


def fast_for(rules: Rules) -> Weights:
    return _FAST_BY_PLAY.get(_play_of(rules), FAST)
