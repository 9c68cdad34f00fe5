"""A game's rules in words, drawn from its data."""

from game.engine.rules import BaseRank, Build, EmptyColumn, Rules, RunLimit

_RUN = "Cards already in order make a run, and can move together."
_BY_CELLS = "You can move one card, plus one for each empty cell."
_RUNS = {
    RunLimit.CELLS: f"{_BY_CELLS} Empty columns don't add to that.",
    RunLimit.SUPERMOVE: (
        f"{_BY_CELLS} Each empty column doubles that, unless it's the one you're moving to."
    ),
    RunLimit.NONE: "A run can be as long as you like.",
}


def _cells(rules: Rules) -> str:
    return "1 cell" if rules.cells == 1 else f"{rules.cells} cells"


def summary(rules: Rules) -> str:
    filled = f", {len(rules.dealt_cells)} already full" if rules.dealt_cells else ""
    from_the_ace = rules.base_rank is BaseRank.ACE
    kings_only = rules.empty_column is EmptyColumn.LAST_RANK and from_the_ace
    sentences = [
        f"{rules.columns} columns and {_cells(rules)}{filled}.",
        "Build by suit." if rules.build is Build.SUIT else "Build in alternating colours.",
        "Only kings start a column." if kings_only else "",
        "" if from_the_ace else "The first card dealt plays the ace's part.",
        "Move runs of any length." if rules.run_limit is RunLimit.NONE else "",
    ]
    return " ".join(filter(None, sentences))


def rulebook(rules: Rules) -> dict[str, str]:
    """Paragraphs by heading."""
    deal = f"The cards are dealt face up, in {rules.columns} columns."
    climb = "Each takes one suit, from ace up to king."
    last_rank, wrap = "a king", ""
    if rules.dealt_cells:
        deal += f" The last {len(rules.dealt_cells)} go to the cells."
    if rules.base_rank is BaseRank.FIRST_CARD:
        deal += (
            " The beak lies deepest in column 1."
            " The other three cards of its rank start on the foundations."
        )
        climb = (
            "Each takes one suit, going up from the rank of the first card dealt, called the beak."
            " After the king comes the ace."
        )
        last_rank, wrap = "a card one rank below the beak", " A king goes on an ace."
    match = "of the same suit" if rules.build is Build.SUIT else "of the other colour"
    starter = "Any card" if rules.empty_column is EmptyColumn.ANY else f"Only {last_rank}"
    return {
        "The goal": f"Bring every card home to the four foundations. {climb} "
        "Cards go home by themselves when it's safe, and they stay there.",
        "The deal": deal,
        "Columns": f"Put a card on one that is a rank higher and {match}.{wrap} "
        f"{starter} can start an empty column, alone or with its run.",
        "Cells": f"You have {_cells(rules)} for parking cards. A cell holds one card, until you "
        "move it to a column or home.",
        "Runs": f"{_RUN} {_RUNS[rules.run_limit]}",
    }
