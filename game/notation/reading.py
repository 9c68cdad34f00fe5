"""Reading a board as people write it. What can't be settled is asked, never guessed."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import accumulate, pairwise, zip_longest

from game.engine.cards import Card, make_card, rank_of
from game.engine.dealing import numbered_deal
from game.engine.position import Position
from game.engine.rules import Rules
from game.notation import tokens
from game.notation.census import count_in_words, take_census
from game.notation.errors import Unreadable, quoted
from game.notation.text import plain_text
from game.notation.tokens import Line

MAX_BOARD = 20_000  # bytes or characters; a board is about 200

Columns = list[list[Card]]

_TOP = re.compile(rf"(?<!\w)({tokens.SUIT})\s?[-:=]\s?({tokens.RANK})(?![\w♣♧♦♢♥♡❤♠♤])")


class Layout(StrEnum):
    COLUMNS = "columns"  # a line a column
    ROWS = "rows"


class AmbiguousLayout(Unreadable):
    def __init__(self, readings: dict[Layout, Position]) -> None:
        super().__init__("These lines could be rows or columns, and nothing in them says which.")
        self.readings = readings


@dataclass(frozen=True)
class Reading:
    position: Position
    notes: tuple[str, ...]  # what was assumed


@dataclass
class _Parts:
    lines: list[Line] = field(default_factory=list)  # of the tableau, blank ones too
    cells: list[Card | None] = field(default_factory=list)
    tops: list[Card] | None = None  # None if no foundations are given
    zeros: list[Card] = field(default_factory=list)  # `H0` there is a ten, or nothing
    said: set[Layout] = field(default_factory=set)


def read_board(source: str | bytes, rules: Rules, layout: Layout | None = None) -> Reading:
    parts = _sort(tokens.lines_of(plain_text(source, "board", MAX_BOARD)), rules)
    if not any(line.cards for line in parts.lines) and not parts.tops:
        raise Unreadable("No cards were found. Write a line for each column: 4C 2C 9C 8C QS 4S 2H.")
    cells = _fit_cells(parts.cells, rules)
    in_play = {*cells, *(card for line in parts.lines for card in line.cards)}
    tops = parts.tops and [
        top for top in parts.tops if top not in in_play or top not in parts.zeros
    ]
    options = _options(parts, rules, layout)
    readings = {}
    for way, (columns, notes) in options.items():
        position, assumed = take_census(rules, columns, cells, tops)
        readings[way] = Reading(position, (*notes, *assumed))
    if len({reading.position for reading in readings.values()}) > 1:
        raise AmbiguousLayout({way: reading.position for way, reading in readings.items()})
    return next(iter(readings.values()))


def _sort(lines: list[Line], rules: Rules) -> _Parts:
    parts = _Parts()
    numbers = [str(number + 1) for number in range(rules.columns)]
    for index, line in enumerate(lines):
        if line.kind == tokens.MOVES and any(earlier.cards for earlier in parts.lines):
            break
        headings = [word for word in line.words if word.isdigit()]
        if not line.cards and headings in (numbers, numbers[1:]):
            parts.said.add(Layout.ROWS)  # the columns are numbered along a line
        elif line.kind in (tokens.FOUNDATIONS, tokens.CELLS):
            _add_top_row(parts, line)
            following = lines[index + 1 : index + 4]
            if not line.text.strip() and following and _is_under_heading(following):
                following[0].kind = line.kind
        elif len(line.words) >= max(1, len(line.cards)) and not (line.is_labelled and line.cards):
            continue  # a title
        elif line.words:
            raise Unreadable(f"{quoted(line.words[0].upper())} on line {line.number} isn't a card.")
        elif _is_heading(line, lines[index + 1 : index + 2]):
            parts.said |= _says(line)
        elif line.cards or len(line.fields) <= 1:  # not a line of dashes
            parts.said |= _says(line)
            parts.lines.append(line)
    return parts


def _says(line: Line) -> set[Layout]:
    return {tokens.COLUMN: {Layout.COLUMNS}, tokens.ROW: {Layout.ROWS}}.get(line.kind, set())


def _is_heading(line: Line, following: list[Line]) -> bool:
    """`Columns:` above the lines, as opposed to an empty column's label."""
    is_bare = line.kind and not line.fields and not line.label_number
    return bool(is_bare) and any(after.cards and not after.is_labelled for after in following)


def _is_under_heading(following: list[Line]) -> bool:
    """Whether the next line belongs to a bare `Cells:`, which another heading then ends."""
    first, *rest = following
    after = next((line for line in rest if line.text.strip() or line.kind), None)
    return not first.kind and bool(after and after.kind and not first.is_labelled)


def _add_top_row(parts: _Parts, line: Line) -> None:
    if line.kind == tokens.FOUNDATIONS:
        if pairs := _TOP.findall(line.text):
            ranks, suits = tokens.RANK_WORDS, tokens.SUIT_WORDS
            tops = [make_card(ranks[rank], suits[suit]) for suit, rank in pairs if rank != "0"]
            parts.tops = (parts.tops or []) + tops
        elif line.cards or not line.words:  # bare counts name no suit, so those are worked out
            parts.tops = (parts.tops or []) + line.cards
            parts.zeros += [card for card in line.cards if rank_of(card) == 9 and "0" in line.text]
    elif line.words:
        raise Unreadable(f"{quoted(line.words[0].upper())} on line {line.number} isn't a card.")
    elif None in line.fields or not line.cards:
        parts.cells += line.fields or ([None] if line.label_number else [])
    else:  # fc-solve leaves four spaces for an empty cell
        for card, (before, start) in zip(line.cards, pairwise([-2, *line.starts]), strict=True):
            skipped = (start - before) // 4 - 1 if line.starts[0] % 4 == 2 else 0
            parts.cells += [None] * skipped + [card]


def _fit_cells(cells: list[Card | None], rules: Rules) -> list[Card | None]:
    held: list[Card | None] = [card for card in cells if card is not None]
    if len(held) > rules.cells:
        raise Unreadable(
            f"There are {count_in_words(len(held))} cards in cells, "
            f"and {rules.name} has {count_in_words(rules.cells)}."
        )
    if any(card is not None for card in cells[rules.cells :]):
        cells = held
    return (cells + [None] * rules.cells)[: rules.cells]


def _options(
    parts: _Parts, rules: Rules, chosen: Layout | None
) -> dict[Layout, tuple[Columns, list[str]]]:
    """The ways of reading the tableau that its labels and shape leave open."""
    shape = [len(column) for column in numbered_deal(rules, 1).columns]
    filled = [line for line in parts.lines if line.cards]
    ways = [chosen] if chosen else [*parts.said] if len(parts.said) == 1 else [*Layout]
    cards = [card for line in filled for card in line.cards]
    if len(cards) == sum(shape) and len(filled) in (1, len(cards)) and not parts.said:
        dealt = {  # a whole deal as one list
            Layout.COLUMNS: [cards[a:b] for a, b in pairwise(accumulate(shape, initial=0))],
            Layout.ROWS: [cards[start :: rules.columns] for start in range(rules.columns)],
        }
        return {way: (dealt[way], []) for way in ways}

    options, problems = {}, {}
    for way in ways:
        try:
            read = _as_columns if way is Layout.COLUMNS else _as_rows
            options[way] = read(parts.lines, rules)
        except Unreadable as problem:
            problems[way] = problem
    if not options:
        widths = [len(line.cards) for line in filled] or [0]
        likeliest = Layout.ROWS if max(widths) == widths[0] == rules.columns else ways[0]
        raise problems.get(likeliest, problems[ways[0]])
    fresh = {way: found for way, found in options.items() if [*map(len, found[0])] == shape}
    if fresh:
        return {way: (columns, []) for way, (columns, _) in fresh.items()}
    if len(options) > 1 and any(None in row for row in tokens.places(filled, rules.columns)):
        del options[Layout.COLUMNS]  # only rows have gaps
    return options


def _as_columns(lines: list[Line], rules: Rules) -> tuple[Columns, list[str]]:
    written = [line for line in lines if line.cards or line.fields or line.is_labelled]
    if len(written) > rules.columns:
        written = [line for line in written if line.cards or line.is_labelled]
    if len(written) > rules.columns:
        raise Unreadable(
            f"There are {count_in_words(len(written))} columns, "
            f"and {rules.name} has {count_in_words(rules.columns)}."
        )
    for line in written:
        if (
            line.cards
            and None in line.fields[line.fields.index(line.cards[0]) :][: len(line.cards)]
        ):
            raise Unreadable(
                f"Line {line.number} has a gap between its cards, so it isn't a column."
            )
    numbered = {line.label_number: line.cards for line in written if line.kind == tokens.COLUMN}
    if len(numbered) == len(written) and set(numbered) <= set(range(1, rules.columns + 1)):
        return [numbered.get(number + 1, []) for number in range(rules.columns)], []
    if len(written) < rules.columns:
        # Blank lines stand for empty columns, if there aren't too many of them for that.
        spanned = lines[lines.index(written[0]) : lines.index(written[-1]) + 1]
        written = spanned if len(spanned) <= rules.columns else written
    absent = rules.columns - len(written)
    notes = [f"Only {len(written)} columns were given, so the rest are empty."] if absent else []
    return [line.cards for line in written] + [[] for _ in range(absent)], notes


def _as_rows(lines: list[Line], rules: Rules) -> tuple[Columns, list[str]]:
    filled = [line for line in lines if line.cards]
    rows = tokens.places(filled, rules.columns)
    columns: Columns = [[] for _ in range(rules.columns)]
    for depth, (line, row) in enumerate(zip(filled, rows, strict=True)):
        if len(row) > rules.columns:
            raise Unreadable(
                f"Line {line.number} is {count_in_words(len(row))} cards wide, "
                f"and {rules.name} has {count_in_words(rules.columns)} columns."
            )
        for number, (column, card) in enumerate(zip_longest(columns, row), 1):
            if card is not None:
                if len(column) < depth:
                    raise Unreadable(f"On line {line.number}, column {number} goes on after a gap.")
                column.append(card)
    has_gaps = any(None in row for row in rows)
    return columns, [] if has_gaps else ["Short rows show no gaps, so they start at column 1."]
