"""Sorting a board's lines into its cells, its foundations and its tableau."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from game.engine.cards import Card, make_card, rank_of
from game.engine.piles import CELL_INDEX, COLUMN_INDEX
from game.engine.rules import Rules
from game.notation import tokens
from game.notation.errors import Unreadable, quoted
from game.notation.tokens import Line

_TOP = re.compile(rf"(?<!\w)({tokens.SUIT})\s?[-:=]\s?({tokens.RANK})(?![\w{tokens.SYMBOLS}])")
_UPSIDE_DOWN = re.compile(r"\b(?:top|exposed|playable)(?: cards?)? (?:first|(?:on the )?left)\b")


class Layout(StrEnum):
    COLUMNS = "columns"  # a line a column
    ROWS = "rows"


@dataclass
class Parts:
    lines: list[Line] = field(default_factory=list)  # of the tableau, blank ones too
    cells: list[Card | None] = field(default_factory=list)
    tops: list[Card] | None = None  # None if no foundations are given
    zeros: list[Card] = field(default_factory=list)  # `H0` there is a ten, or nothing
    said: set[Layout] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)


def sort_lines(lines: list[Line], rules: Rules) -> Parts:
    parts = Parts()
    numbers = [str(number + 1) for number in range(rules.columns)]
    has_tableau = has_foundations = False
    for index, line in enumerate(lines):
        following = lines[index + 1 : index + 3]
        kinds = {line.kind, *(after.kind for after in following if after.number == line.number)}
        if has_tableau and (
            tokens.MOVES in kinds or (has_foundations and tokens.FOUNDATIONS in kinds)
        ):
            break  # a solution, or the positions along one
        has_foundations |= line.kind == tokens.FOUNDATIONS and not has_tableau
        if _UPSIDE_DOWN.search(line.text):
            raise Unreadable("Write each column from its deepest card to its exposed one.")
        if not line.cards and [w for w in line.words if w.isdigit()] in (numbers, numbers[1:]):
            parts.said.add(Layout.ROWS)  # the columns are numbered along a line
        elif _is_title(line):
            continue
        elif line.kind in (tokens.FOUNDATIONS, tokens.CELLS):
            _add_top_row(parts, line)
            if line.is_labelled and not line.text.strip() and _is_under_heading(following, rules):
                following[0].kind = line.kind
                parts.notes.append(f"Line {following[0].number} was read as the {line.kind}.")
        elif line.words:
            raise _not_a_card(line)
        elif _is_heading(line, following):
            parts.said |= _says(line)
        elif line.cards or len(line.fields) <= 2:  # not a line of dashes
            parts.said |= _says(line)
            parts.lines.append(line)
            has_tableau |= bool(line.cards)
    return parts


def _not_a_card(line: Line) -> Unreadable:
    word = quoted(line.words[0].upper())
    if f"{line.words[0]}:" in line.text or ":" in line.text[: line.starts[0] if line.starts else 0]:
        return Unreadable(
            f"We don't know the label {word} on line {line.number}. "
            "Use Cells, Foundations, Column or Row."
        )
    return Unreadable(f"{word} on line {line.number} isn't a card.")


def _is_title(line: Line) -> bool:
    if line.kind == tokens.FOUNDATIONS and _TOP.search(line.text):
        return False
    if line.cards and (line.is_labelled or ":" in line.text[: line.starts[0]]):
        return False
    return len(line.words) >= max(1, len(line.cards))


def _says(line: Line) -> set[Layout]:
    return {tokens.COLUMN: {Layout.COLUMNS}, tokens.ROW: {Layout.ROWS}}.get(line.kind, set())


def _is_heading(line: Line, following: list[Line]) -> bool:
    """`Columns:` above the lines, as opposed to an empty column's label."""
    is_bare = line.kind and not line.fields and not line.place
    return bool(is_bare) and any(after.cards and not after.is_labelled for after in following[:1])


def _is_under_heading(following: list[Line], rules: Rules) -> bool:
    """Whether the next line belongs to a bare `Cells:`: it is short, and a break comes after."""
    if len(following) < 2 or following[0].kind or following[0].is_labelled:
        return False
    first, after = following
    return 0 < len(first.cards) <= max(4, rules.cells) and bool(after.kind or not after.cards)


def _add_top_row(parts: Parts, line: Line) -> None:
    if line.kind == tokens.FOUNDATIONS:
        if pairs := _TOP.findall(line.text):
            ranks, suits = tokens.RANK_WORDS, tokens.SUIT_WORDS
            tops = [make_card(ranks[rank], suits[suit]) for suit, rank in pairs if rank != "0"]
            parts.tops = (parts.tops or []) + tops
        else:
            parts.tops = (parts.tops or []) + line.cards
            parts.zeros += [card for card in line.cards if rank_of(card) == 9 and "0" in line.text]
    elif line.words:
        raise _not_a_card(line)
    elif (index := (CELL_INDEX | COLUMN_INDEX).get(line.place)) is not None and len(line.cards) < 2:
        parts.cells += [None] * (index + 1 - len(parts.cells))  # `Cell b:` or `Cell 2:`
        if parts.cells[index] is None:
            parts.cells[index] = next(iter(line.cards), None)
        else:
            parts.cells += line.cards
    elif None in line.fields or not line.cards:
        parts.cells += line.fields
    else:  # fc-solve leaves four spaces for an empty cell
        for card, (before, last) in zip(line.cards, pairwise([-1, *line.lasts]), strict=True):
            skipped = (last - before) // 4 - 1 if line.lasts[0] % 4 == 3 else 0
            parts.cells += [None] * skipped + [card]
