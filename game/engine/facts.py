"""A deal's rules as plain data, from which the browser predicts moves without knowing the game."""

from collections.abc import Iterable

from game.engine.cards import CODES, DECK, RANKS, Card, rank_of
from game.engine.dealing import lay_out
from game.engine.piles import Pile
from game.engine.position import Position
from game.engine.rules import BaseRank, FoundationRule, Lift, Rules
from game.engine.turns import dependants


def facts_of(start: Position) -> dict[str, object]:
    """The `Facts` of static/js/prediction/moves.js."""
    rules = start.rules
    alike = [
        [pile for pile in start.column_piles if start.rule_of(pile) == rule]
        for rule in dict.fromkeys(rules.column_rules)
    ]
    return {
        "name": rules.name,
        "start": {pile: _codes(start.cards(pile)) for pile in start.piles},
        "columns": start.column_piles,
        "cells": start.cell_piles,
        "foundations": {pile: _steps(start, pile) for pile in start.foundation_piles},
        "ranks": RANKS[start.base :] + RANKS[: start.base],
        "columnRules": [_column_rule(start, columns) for columns in alike],
        "hasSafeCards": rules.foundation is FoundationRule.OWN_SUIT,
        "dependants": {CODES[card]: _codes(dependants(start, card)) for card in DECK},
        "runLimits": [
            [rules.longest_run(cells, spare) for spare in range(rules.columns + 1)]
            for cells in range(rules.cells + 1)
        ],
    }


def _codes(cards: Iterable[Card]) -> list[str]:
    return [CODES[card] for card in cards]


def _steps(start: Position, foundation: Pile) -> list[str]:
    """What a foundation takes, from first to last: cards, or ranks where any suit will do."""
    match start.rules.foundation:
        case FoundationRule.OWN_SUIT:
            return [RANKS[(start.base + up) % 13] + foundation[1] for up in range(13)]
        case FoundationRule.ANY_SUIT:
            first = rank_of(start.cards(foundation)[0])
            return [RANKS[(first + up * start.rules.step) % 13] for up in range(13)]


def _column_rule(start: Position, columns: list[Pile]) -> dict[str, object]:
    column = columns[0]
    rule, parents = start.rule_of(column), start.parents_in(column)
    return {
        "columns": columns,
        "build": rule.build,
        "liftsAny": rule.lift is Lift.ANY,
        "parents": {CODES[card]: _codes(parents[card]) for card in DECK},
        "starters": _codes(card for card in DECK if start.may_start_column(card, column)),
    }


def places_dealt(rules: Rules) -> list[Pile]:
    """The pile that each card of a shuffle goes to. None, where that depends on the cards."""
    if rules.base_rank is not BaseRank.ACE:
        return []
    in_order = lay_out(rules, DECK)
    return [in_order.locate(card)[0] for card in DECK]
