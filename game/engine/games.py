"""The games on offer, by key."""

from game.engine.rules import Rules, RunLimit

THREECELL = Rules("threecell", "ThreeCell", cells=3, run_limit=RunLimit.CELLS)

GAMES = {rules.key: rules for rules in (THREECELL,)}
