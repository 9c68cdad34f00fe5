"""The Solve form, and what its script needs to draw a board that is being entered."""

from contextlib import suppress
from typing import Any

from django import forms
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy

from game.engine import relatives
from game.engine.card_names import card_labels
from game.engine.cards import CODES, Card
from game.engine.dealing import numbered_deal
from game.engine.games import GAMES
from game.engine.rules import BaseRank, Rules
from game.engine.words import for_each_language
from game.notation.board_reader.candidates import Draft, Layout
from game.notation.errors import Unreadable
from game.notation.named_deals import deal_named
from game.notation.reading import read_draft
from game.wording.rulebook import column_caption

# In English, as the reader takes it.
MID_GAME = """\
Foundations: 7C 6D 8H 6S
Cells: KD 9S
Column 1: QS 7D KH
Column 2: 9C JD 10S 9H 8S
Column 3:
Column 4: KC QH JS 10D
Column 5: 8D 10C
Column 6: KS QD JC 10H
Column 7: 7S QC JH
Column 8: 9D 8C"""


def deck_rows() -> list[list[tuple[str, str]]]:
    """As the picker lays them out: a suit a row, with the colours alternating."""
    cards = list(zip(CODES, card_labels(), strict=True))
    return [[(code, name) for code, name in cards if code[1] == suit] for suit in reversed("DCHS")]


def _text_box(name: str, example: str, rows: int, **attributes: str) -> forms.CharField:
    as_typed = dict.fromkeys(("autocapitalize", "autocorrect"), "off") | {"spellcheck": "false"}
    looks = {"id": f"{name}-text", "class": "typed", "rows": str(rows), "placeholder": example}
    return forms.CharField(required=False, widget=forms.Textarea(looks | as_typed | attributes))


def _upload(label: Promise) -> forms.FileField:
    widget = forms.FileInput({"aria-label": label})
    return forms.FileField(required=False, widget=widget)


class SolveForm(forms.Form):
    """It draws the fields. The readers judge them, since they can name the line at fault."""

    board = _text_box("board", MID_GAME, 11, wrap="off", **{"aria-describedby": "board-help"})
    board_file = _upload(gettext_lazy("Or upload the board"))
    moves = _text_box("moves", "3a 32 7b 3c 37 …", 3)
    moves_file = _upload(gettext_lazy("Or upload the solution"))


@for_each_language
def shapes() -> dict[str, dict[str, object]]:
    """Each game's `Shape`, for static/js/entry/draft.js."""

    def shape_of(rules: Rules) -> dict[str, object]:
        deal = numbered_deal(rules, 1)
        kinds = dict.fromkeys(rules.column_rules) if rules.right_half else ()
        roomier = relatives.roomier(rules)
        return {
            "columns": [len(column) for column in deal.columns],
            "cells": [int(card is not None) for card in deal.cells],
            "startsAnywhere": rules.base_rank is not BaseRank.ACE,
            "stacks": [len(stack) for stack in deal.stacks],
            "halves": [column_caption(rule) for rule in kinds],
            "roomier": roomier and {"key": roomier.key, "name": roomier.name},
        }

    return {key: shape_of(rules) for key, rules in GAMES.items()}


def draft_of(text: str, rules: Rules, layout: Layout | None = None) -> dict[str, Any]:
    """The `Draft` of static/js/entry/draft.js. Text that holds no board gives an empty table."""
    draft = Draft((), (), None)
    with suppress(Unreadable):
        number, rest = deal_named(text)
        if number:
            deal = numbered_deal(rules, number)
            draft = Draft(deal.columns, deal.cells, None, deal.stacks, rest)
        elif text.strip():
            draft = read_draft(text, rules, layout)

    def written(entry: Card | str) -> str:
        return entry if isinstance(entry, str) else CODES[entry]

    return {
        "columns": [[written(entry) for entry in column] for column in draft.columns],
        "cells": [[] if entry is None else [written(entry)] for entry in draft.cells],
        "tops": None if draft.tops is None else [written(entry) for entry in draft.tops],
        "stacks": [[written(entry) for entry in stack] for stack in draft.stacks],
        "rest": draft.rest,
    }
