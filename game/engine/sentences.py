"""Sentences that the server and the browser both fill in, from the same plain facts.

A placeholder's name says how its fact is worded: `%(card)s` makes "The ace of clubs" of `AC`.
static/js/shared/words.js does the same with the same tables.
"""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from game.engine.card_names import card_labels, card_objects, card_subjects
from game.engine.cards import CODES, RANKS
from game.engine.names import coloured_ranks, pile_labels, pile_names, pile_subjects, rank_objects
from game.engine.words import Plural, for_each_language, in_digits, listed, plural

Sentence: TypeAlias = str | Plural  # a plural goes by the fact called `count`
Fact: TypeAlias = str | int | Sequence[str]  # several are a choice: "a 2 or a 7"


@for_each_language
def names() -> dict[str, Mapping[str, str]]:
    """By placeholder."""
    return {
        "label": dict(zip(CODES, card_labels(), strict=True)),
        "card": dict(zip(CODES, card_subjects(), strict=True)),
        "other": dict(zip(CODES, card_objects(), strict=True)),
        "rank": dict(zip(RANKS, rank_objects(), strict=True)),
        "kind": coloured_ranks(),
        "pile": pile_names(),
        "pile_subject": pile_subjects(),
        "pile_label": pile_labels(),
    }


# Placeholders that are worded as another is, for a sentence that needs two of a kind.
ALIKE = {"needed": "other", "other_pile": "pile"}


def amounts() -> dict[str, Plural]:
    """By placeholder, for a sentence that has two counts."""
    return {
        "cells": plural("%(count)s empty cell", "%(count)s empty cells"),
        "columns": plural("%(count)s empty column", "%(count)s empty columns"),
    }


def fill(sentence: Sentence, **facts: Fact) -> str:
    if callable(sentence):
        count = facts["count"]
        assert isinstance(count, int)
        sentence = sentence(count)
    return sentence % {name: _worded(name, fact) for name, fact in facts.items()}


def _worded(placeholder: str, fact: Fact) -> str:
    if isinstance(fact, int):
        amount = amounts().get(placeholder)
        return fill(amount, count=fact) if amount else in_digits(fact)
    if isinstance(fact, str):
        return names().get(ALIKE.get(placeholder, placeholder), {}).get(fact, fact)
    return listed([_worded(placeholder, each) for each in fact], "or")
