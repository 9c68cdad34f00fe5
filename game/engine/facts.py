"""A deal's rules as plain data, from which the browser predicts moves without knowing the game."""

from game.engine import refusals
from game.engine.cards import CODES, DECK, NAMES, make_card
from game.engine.piles import FOUNDATIONS, PILE_NAMES
from game.engine.position import Position
from game.engine.turns import dependants


def facts_of(start: Position) -> dict[str, object]:
    """The `Facts` of static/js/prediction/moves.js."""
    rules = start.rules

    def codes(cards: tuple[int, ...] | list[int]) -> list[str]:
        return [CODES[card] for card in cards]

    return {
        "start": {pile: codes(start.cards(pile)) for pile in start.piles},
        "columns": start.column_piles,
        "cells": start.cell_piles,
        "foundations": {
            pile: codes([make_card(start.base + height, suit) for height in range(13)])
            for suit, pile in enumerate(FOUNDATIONS)
        },
        "parents": {CODES[card]: codes(start.parents[card]) for card in DECK},
        "dependants": {CODES[card]: codes(dependants(start, card)) for card in DECK},
        "starters": codes([card for card in DECK if start.may_start_column(card)]),
        "runLimits": [
            [rules.longest_run(cells, spare) for spare in range(rules.columns + 1)]
            for cells in range(rules.cells + 1)
        ],
        "words": {
            "game": rules.name,
            "cards": dict(zip(CODES, NAMES, strict=True)),
            "piles": PILE_NAMES,
            "fitsOn": {CODES[card]: refusals.what_fits_on(start, card) for card in DECK},
            "runOrder": refusals.run_order(start),
            "cannotStart": str(refusals.cannot_start_column(start)),
        },
    }
