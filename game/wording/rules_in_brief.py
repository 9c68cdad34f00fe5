"""What sets a game apart, in a line or two."""

from game.engine.rules import BaseRank, Build, EmptyColumn, Lift, Rules, RunLimit
from game.engine.words import gettext as _
from game.engine.words import ngettext, paragraph


def summary(rules: Rules) -> str:
    kings_only = rules.empty_column is EmptyColumn.LAST_RANK and rules.base_rank is BaseRank.ACE
    return paragraph(
        _size(rules),
        _building(rules),
        _("Only kings start a column.") if kings_only else "",
        _foundations(rules),
        _("Move runs of any length.") if rules.run_limit is RunLimit.NONE else "",
    )


def _size(rules: Rules) -> str:
    columns = ngettext("%(count)s column", "%(count)s columns", rules.columns)
    cells = ngettext("%(count)s cell", "%(count)s cells", rules.cells)
    amounts = {
        "columns": columns % {"count": rules.columns},
        "cells": cells % {"count": rules.cells},
    }
    if not (full := len(rules.dealt_cells)):
        # Translators: A game's size: "8 columns and 3 cells."
        return _("%(columns)s and %(cells)s.") % amounts
    return ngettext(
        # Translators: Such as "8 columns and 8 cells, 4 already full." The cells are full.
        "%(columns)s and %(cells)s, %(count)s already full.",
        "%(columns)s and %(cells)s, %(count)s already full.",
        full,
    ) % {**amounts, "count": full}


def _building(rules: Rules) -> str:
    if not (right := rules.right_half):
        return {
            # Translators: To build is to put cards on each other in a column.
            Build.ALTERNATING: _("Build in alternating colours."),
            Build.SUIT: _("Build by suit."),
            Build.NONE: _("No building."),
        }[rules.build]
    # Each pairing of halves needs a sentence of its own.
    return {
        (Build.ALTERNATING, Build.SUIT, Lift.ANY): _(
            "Build in alternating colours on the left, and by suit on the right, "
            "where any card can move."
        )
    }[rules.build, right.build, right.lift]


def _foundations(rules: Rules) -> str:
    match rules.base_rank:
        case BaseRank.ACE:
            return ""
        case BaseRank.FIRST_CARD:
            return _("The first card dealt plays the ace's part.")
        case BaseRank.FIRST_FOUR:
            return {
                1: _("Foundations go up one rank at a time, in any suit."),
                2: _("Foundations go up two ranks at a time, in any suit."),
            }[rules.step]
