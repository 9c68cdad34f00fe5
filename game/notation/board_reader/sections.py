"""Sorting a board's lines, by their labels, into its top and its tableau."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.rules import FoundationRule, Rules
from game.engine.words import gettext as _
from game.notation.board_reader.candidates import Layout
from game.notation.board_reader.surrounding_text import fault_in_titles, not_a_card, without_titles
from game.notation.board_reader.tokens import TOP_KINDS, Kind, Line, groups_on
from game.notation.card_spellings import RANK_WORDS

_LETTER_LABEL = re.compile(r"\s*([a-z])[0-9]{1,2} ?:")
_RULE_UNDER_CELLS = re.compile(r"(?:--- ?){1,10}")  # in fc-solve's display
_UPSIDE_DOWN = re.compile(r"\b(?:top|exposed|playable)(?: cards?)? (?:first|(?:on the )?left)\b")
_LAYOUTS = {Kind.COLUMN: Layout.COLUMNS, Kind.ROW: Layout.ROWS}


@dataclass(frozen=True)
class Sections:
    top: tuple[Line, ...]  # labelled as cells or foundations
    tableau: tuple[Line, ...]  # blank lines too
    titles: tuple[Line, ...]  # those that could be cards
    said: frozenset[Layout]  # by labels
    ruled_cells: int | None  # how many fc-solve underlines
    notes: tuple[str, ...]
    fault: str  # the first word that is no card

    @property
    def filled(self) -> list[Line]:
        return [line for line in self.tableau if line.entries]

    @property
    def colons(self) -> int:
        """How many of the tableau's lines have a bare colon for a label."""
        return sum(line.label.strip() == ":" for line in self.tableau)

    @property
    def is_fc_solves(self) -> bool:
        return any(line.label == "freecells:" for line in self.top)


def sections_of(text: Sequence[Line], rules: Rules) -> Sections:
    numbered = {line for line in text if _numbers_the_columns(line, rules)}
    lines, titles = without_titles([line for line in text if line not in numbered], rules)
    if rules.foundation is FoundationRule.OWN_SUIT:  # where the cards show the base
        lines = [line for line in lines if line.cards or not line.gives_bases]
    lines = _with_letters_read(_unfolded(lines))
    top, tableau, notes, ruled_cells = [], [], [], None
    for above, line, below in zip([None, *lines], lines, [*lines[1:], None], strict=False):
        if above and _is_top_heading(above, line, below, rules):
            top.append(replace(line, kind=above.kind))
            note = (
                _("Line %(line)s was read as the cells.")
                if above.kind is Kind.CELLS
                else _("Line %(line)s was read as the foundations.")
            )
            notes.append(note % {"line": line.number})
        elif line.kind in TOP_KINDS:
            top.append(line)
        elif above and above.place and _is_pile_heading(above, line):
            tableau.append(replace(line, place=above.place))
        elif below and _is_pile_heading(line, below):
            continue
        elif line.entries or len(line.tokens) <= 2:  # not a line of dashes
            tableau.append(line)
        elif top and _RULE_UNDER_CELLS.fullmatch(line.text):
            ruled_cells = ruled_cells or len(line.tokens)
    said = {_LAYOUTS[line.kind] for line in lines if line.kind in _LAYOUTS}
    if numbered:
        said.add(Layout.ROWS)
    slips = (not_a_card(line) for line in lines if line.words and not _gives_ranks(line))
    fault = fault_in_titles(titles, lines) or next(slips, "")
    if any(_UPSIDE_DOWN.search(line.text.lower()) for line in text):
        fault = _("Write each column from its deepest card to its exposed one.")
    return Sections(
        tuple(top), tuple(tableau), tuple(titles), frozenset(said), ruled_cells, tuple(notes), fault
    )


def _numbers_the_columns(line: Line, rules: Rules) -> bool:
    """`1 2 3 4 5 6 7 8`, whose first number may have been taken for a label."""
    numbers = [int(word) for word in line.words if word.isdecimal() and len(word) < 3]
    return not line.cards and numbers in ([*range(n, rules.columns + 1)] for n in (1, 2))


def _unfolded(lines: list[Line]) -> list[Line]:
    """A tableau on one line, as `4C 2C / 5H QH`, becomes a line for each group."""
    tableau = [line for line in lines if line.entries and line.kind not in TOP_KINDS]
    if len(tableau) != 1 or not (groups := groups_on(tableau[0], "/;|,")):
        return lines
    index = lines.index(tableau[0])
    return [*lines[:index], *groups, *lines[index + 1 :]]


def _with_letters_read(lines: Sequence[Line]) -> list[Line]:
    """Programs differ on what `C1:` and `R1:` stand for, so the other labels decide."""
    letters = {line: match[1] for line in lines if (match := _LETTER_LABEL.fullmatch(line.label))}
    used = set(letters.values())
    has_columns = used & {"t", "p"} or any(line.kind is Kind.COLUMN for line in lines)
    has_others = any(line.cards and not line.place and not line.kind for line in lines)
    is_c_short = all(len(line.entries) <= 1 for line in letters if letters[line] == "c")
    kinds = {
        "c": Kind.CELLS if is_c_short and (has_columns or has_others) else Kind.COLUMN,
        "f": Kind.EITHER,
        "h": Kind.FOUNDATIONS,
        "o": Kind.CELLS,
        "p": Kind.COLUMN,
        "r": Kind.CELLS if "c" in used or has_columns else Kind.PLAIN,  # a reserve, or a row
        "t": Kind.COLUMN,
    }
    return [
        replace(line, kind=kinds.get(letters[line], Kind.PLAIN)) if line in letters else line
        for line in lines
    ]


def _is_top_heading(heading: Line, line: Line, below: Line | None, rules: Rules) -> bool:
    """A bare `Cells:` owns the next line, if that is short and a break comes after it."""
    is_bare = heading.label and not heading.text.strip()
    if not is_bare or heading.kind not in (Kind.CELLS, Kind.FOUNDATIONS):
        return False
    is_short = not line.is_labelled and 0 < len(line.entries) <= max(4, rules.cells)
    return is_short and below is not None and bool(below.kind or not below.entries)


def _is_pile_heading(heading: Line, line: Line) -> bool:
    """`Columns:` or `Column 3:` above its cards, as opposed to an empty column's label."""
    if heading.kind not in _LAYOUTS or heading.tokens or not line.entries:
        return False
    return not (line.is_labelled if heading.place else line.kind)


def _gives_ranks(line: Line) -> bool:
    """A base needs no suit."""
    return line.gives_bases and all(word in RANK_WORDS for word in line.words)
