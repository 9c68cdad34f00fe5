"""A game's rules in words, drawn from its data."""

from game.engine.rules import BaseRank, Build, EmptyColumn, Rules, RunLimit

_RUNS = {
    RunLimit.CELLS: (
        "A run moves as one if it has at most one card more than you have empty cells. "
        "Empty columns don't add to this."
    ),
    RunLimit.SUPERMOVE: (
        "A run moves as one if it has at most one card more than you have empty cells. "
        "Each empty column doubles that, except the one you are moving to."
    ),
    RunLimit.NONE: "A run of any length moves as one.",
}


def _cells(rules: Rules) -> str:
    return "1 cell" if rules.cells == 1 else f"{rules.cells} cells"


def summary(rules: Rules) -> str:
    from_the_ace = rules.base_rank is BaseRank.ACE
    twists = [
        "build by suit" if rules.build is Build.SUIT else "build in alternating colours",
        "kings fill gaps" if rules.empty_column is EmptyColumn.LAST_RANK and from_the_ace else "",
        "" if from_the_ace else "the first card sets the base rank",
        "runs of any length" if rules.run_limit is RunLimit.NONE else "",
    ]
    filled = f", {len(rules.dealt_cells)} of them dealt a card" if rules.dealt_cells else ""
    play = "; ".join(filter(None, twists)).capitalize()
    return f"{rules.columns} columns and {_cells(rules)}{filled}. {play}."


def rulebook(rules: Rules) -> dict[str, str]:
    """Paragraphs by heading."""
    deal = f"All the cards are dealt face up, in {rules.columns} columns."
    goal = "Build the four foundations up by suit, from ace to king."
    last_rank, wrap = "a king", ""
    if rules.dealt_cells:
        deal += f" The last {len(rules.dealt_cells)} go to the cells instead."
    if rules.base_rank is BaseRank.FIRST_CARD:
        deal += (
            " The first card is the beak, and lies deepest in column 1."
            " The other three of its rank go to the foundations as they turn up."
        )
        goal = (
            "Build the four foundations up by suit from the beak's rank, wrapping from king to ace."
        )
        last_rank, wrap = "a card one rank below the beak", " A king goes on an ace."
    order = "in one suit" if rules.build is Build.SUIT else "in alternating colours"
    starter = "Any card" if rules.empty_column is EmptyColumn.ANY else f"Only {last_rank}"
    return {
        "The deal": deal,
        "The goal": f"{goal} Cards go home by themselves when that is safe, and never come back.",
        "Columns": f"Build down {order}.{wrap} {starter}, alone or heading a run, may start an "
        "empty column.",
        "Cells": f"You have {_cells(rules)}. A cell holds one card, which can go from there to a "
        "column or a foundation.",
        "Runs": _RUNS[rules.run_limit],
    }
