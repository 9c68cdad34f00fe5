"""Showing the family of games: a picture of each, and pickers that keep the sizes apart."""

from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from game.engine.cards import CODES, RANKS
from game.engine.dealing import numbered_deal
from game.engine.games import NAMED, PLATO, PLATO_CELLS, PLATO_COLUMNS
from game.engine.piles import Pile
from game.engine.position import Position
from game.engine.rules import (
    BaseRank,
    Build,
    ColumnRule,
    EmptyColumn,
    FoundationRule,
    Lift,
    Rules,
    RunLimit,
)
from game.templatetags.caching import cache_unless_debugging

register = template.Library()

# In the picture's own units. Every named game fits the least size, so their cards are alike.
PITCH, CARD_HEIGHT, OVERLAP = 20, 24, 7
COLUMNS_TOP, BETWEEN_HALVES = 34, 12
LEAST_WIDTH, LEAST_HEIGHT = 210, 108


class Slot(NamedTuple):
    x: int
    is_filled: bool
    suit: str = ""
    rank: str = ""


def _sample_run(rules: Rules, rule: ColumnRule) -> str:
    """How columns build: from a king if only kings start one, longer if runs have no limit."""
    if rules.base_rank is not BaseRank.ACE:
        ranks = "2AKQJ"
    elif rule.empty_column is EmptyColumn.LAST_RANK:
        ranks = "KQJT9"
    else:
        ranks = "98765"
    match rule.build:
        case Build.ALTERNATING:
            suits = "SHCDS"
        case Build.SUIT:
            suits = "HHHHH"
        case Build.NONE:  # so it shows how a foundation climbs
            ranks, suits = RANKS[4 :: rules.step], "DHSCD"
    length = 5 if rules.run_limit is RunLimit.NONE or rule.lift is Lift.ANY else 3
    return " ".join(rank + suit for rank, suit in zip(ranks[:length], suits, strict=False))


def _foundation(deal: Position, pile: Pile, x: int) -> Slot:
    cards = deal.cards(pile)
    match deal.rules.foundation:
        case FoundationRule.OWN_SUIT:
            return Slot(x, bool(cards), suit=pile[1])
        case FoundationRule.ANY_SUIT:
            return Slot(x, is_filled=True, rank=CODES[cards[-1]][0])


@register.simple_tag
def layout_picture(rules: Rules) -> SafeString:
    """The table as it is dealt, beside a run. The page must hold `{% deck_symbols %}`."""
    return _layout_picture(rules, get_language())


@cache_unless_debugging
def _layout_picture(rules: Rules, _language: str | None) -> SafeString:
    """Its cards are named, so each language has its own."""
    deal = numbered_deal(rules, 1)
    width = max(LEAST_WIDTH, (rules.cells + len(deal.home)) * PITCH + PITCH // 2)
    gaps = [BETWEEN_HALVES * (rule != rules.column_rules[0]) for rule in rules.column_rules]
    columns_left = (width - rules.columns * PITCH - gaps[-1]) // 2
    homes_left = width - len(deal.home) * PITCH
    cards = [
        (columns_left + across * PITCH + gaps[across], COLUMNS_TOP + down * OVERLAP)
        for across, column in enumerate(deal.columns)
        for down in range(len(column))
    ]
    context = {
        "width": width,
        "height": max(LEAST_HEIGHT, max(y for _, y in cards) + CARD_HEIGHT + 1),
        "cells": [Slot(index * PITCH, card is not None) for index, card in enumerate(deal.cells)],
        "homes": [
            _foundation(deal, pile, homes_left + index * PITCH)
            for index, pile in enumerate(deal.foundation_piles)
        ],
        "dealt": cards,
        "runs": [_sample_run(rules, rule) for rule in dict.fromkeys(rules.column_rules)],
    }
    return render_to_string("family/layout.html", context)


@register.filter
def main_games(games: Iterable[Rules], chosen: Rules) -> list[Rules]:
    """A picker's short list: the games with names of their own, then the chosen size, if any."""
    named = [rules for rules in games if rules in NAMED]
    return named if chosen in named else [*named, chosen]


@register.inclusion_tag("family/size_picker.html")
def size_picker(games: Collection[Rules]) -> dict[str, Any]:
    """Put it last in the form: its buttons send `rules` after the list's, and so overrule it."""
    sizes = {
        cells: [rules if rules in games else None for rules in row]
        for cells, row in sizes_by_cells().items()
    }
    return {"columns": PLATO_COLUMNS, "sizes": sizes}


def sizes_by_cells() -> dict[int, list[Rules]]:
    return {
        cells: [PLATO[f"{columns}x{cells}"] for columns in PLATO_COLUMNS] for cells in PLATO_CELLS
    }
