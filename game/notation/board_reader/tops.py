"""Reads the cells and foundations: from labelled lines, or from a screen's top row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest
from typing import NamedTuple

from game.engine.cards import DECK, Card, rank_of, suit_of
from game.engine.piles import CELL_INDEX, COLUMN_INDEX
from game.engine.rules import FoundationRule, Rules
from game.engine.words import gettext as _
from game.engine.words import pgettext
from game.notation.board_reader import grid
from game.notation.board_reader.candidates import Entry, Piles, Top
from game.notation.board_reader.deck_check import FAR_TOO_MANY, count_faults
from game.notation.board_reader.sections import Sections
from game.notation.board_reader.tokens import Kind, Line, by_number, cards_on, lines_of
from game.notation.card_spellings import RANK_WORDS

_HOMES = 4
_CELL_PLACES = CELL_INDEX | COLUMN_INDEX  # `Cell b:` or `Cell 2:`
_CELL_WIDTH = 4  # characters, as fc-solve prints it
_USUAL_CELLS = 4  # a board from elsewhere may have these, whichever game was chosen
_ZERO = re.compile(r"(?<!1)0")
_BETWEEN_PILES = (r"[/|]", r"[\])]", ";", "\t", ",")


def from_labels(sections: Sections, rules: Rules) -> list[Top]:
    """One top, or two where lines marked F could be either kind."""
    kinds = {line.kind for line in sections.top}
    has_cards = any(line.cards for line in sections.top if line.kind is Kind.EITHER)
    needs_home = rules.foundation is FoundationRule.ANY_SUIT
    if Kind.FOUNDATIONS not in kinds and (Kind.CELLS in kinds or needs_home):
        return [_top(sections, rules, Kind.FOUNDATIONS)]
    if Kind.FOUNDATIONS in kinds or not has_cards:
        return [_top(sections, rules, Kind.CELLS)]
    as_cells, as_home = (_top(sections, rules, kind) for kind in (Kind.CELLS, Kind.FOUNDATIONS))
    return [
        replace(as_home, note=_("The lines marked F were read as the foundations.")),
        replace(as_cells, note=_("The lines marked F were read as the cells."), oddness=(1,)),
    ]


def _top(sections: Sections, rules: Rules, meaning_of_f: Kind) -> Top:
    def lines_of_kind(kind: Kind) -> list[Line]:
        kinds = (kind, Kind.EITHER) if kind is meaning_of_f else (kind,)
        return [line for line in sections.top if line.kind in kinds]

    held, home = lines_of_kind(Kind.CELLS), lines_of_kind(Kind.FOUNDATIONS)
    cells, in_play = _cells(held), cards_on([*sections.tableau, *held])
    tops, stacks = tuple(cards_on(home)) if home else None, Piles()
    if rules.foundation is FoundationRule.ANY_SUIT:
        stacks = tuple(_stacks(home, {*in_play, *(tops or ())}))
    elif any(line.words for line in home):
        tops = None
    elif tops:  # `H0` is an empty foundation if the ten is in play
        zeros = {c for line in home for c, typed in line.cards.items() if _ZERO.search(typed)}
        tops = tuple(card for card in tops if card not in zeros or card not in in_play)
    shown = _cells_shown(held, cells, rules) or sections.ruled_cells
    return Top(cells, tops, stacks, count_faults(rules, in_play, tops), cells_shown=shown)


def _own_cell(line: Line) -> int | None:
    return _CELL_PLACES.get(line.place) if len(line.entries) < 2 else None


def _is_padded(line: Line) -> bool:
    has_no_marks = line.tokens and None not in line.fields
    return bool(has_no_marks) and (line.tokens[0].last + 1) % _CELL_WIDTH == 0


def _cells(lines: Sequence[Line]) -> tuple[Entry | None, ...]:
    cells: list[Entry | None] = []
    for line in lines:
        if (index := _own_cell(line)) is not None:
            cells += [None] * (index + 1 - len(cells))
            if cells[index] is None:
                cells[index] = next(iter(line.entries), None)
            else:
                cells += line.entries
        elif _is_padded(line):
            before = -1  # fc-solve shows an empty cell only by its room
            for token in line.tokens:
                cells += [None] * ((token.last - before) // _CELL_WIDTH - 1) + [token.entry]
                before = token.last
        else:
            cells += line.fields
    return tuple(cells)


def _cells_shown(lines: Sequence[Line], cells: Sequence[Entry | None], rules: Rules) -> int | None:
    def shows_an_empty_cell(line: Line) -> bool:
        if _own_cell(line) is not None:
            return not line.entries and ":" in line.label
        # One mark may mean none at all, and a spreadsheet pads every line.
        return None in line.fields and len(line.tokens) > 1 and line.text[-1] not in ",;\t"

    for line in lines:
        count, extra = divmod(len(line.text), _CELL_WIDTH)
        if line.label == "freecells:" and line.text.endswith(" " * _CELL_WIDTH) and not extra:
            return count
    is_full = len(cells) - cells.count(None) >= rules.cells
    return len(cells) if is_full or any(map(shows_an_empty_cell, lines)) else None


def _stacks(lines: Sequence[Line], written: set[Card]) -> Iterator[tuple[Entry, ...]]:
    """Foundations of any suit. A base that is only a rank becomes a card that isn't written."""
    bases = _piles([line for line in lines if line.gives_bases])
    stacks = _piles([line for line in lines if not line.gives_bases])
    spare = [card for card in DECK if card not in written]
    for under, stack in zip_longest(bases, stacks, fillvalue=()):
        cards = (_card_for(base, [*stack[:1], *spare]) for base in under)
        added = [card for card in cards if card not in stack[:1]]
        spare = [card for card in spare if card not in added]
        yield (*added, *stack)


def _card_for(base: Entry, choices: Sequence[Entry]) -> Entry:
    rank = RANK_WORDS.get(base.lower()) if isinstance(base, str) else None
    return next((c for c in choices if isinstance(c, Card) and rank_of(c) == rank), base)


def _piles(lines: Sequence[Line]) -> Piles:
    """A pile a line. Or on one line, four piles with a mark between them, or a top card each."""
    lines = [line for line in lines if line.tokens or line.place]
    if len(lines) != 1 or lines[0].place:
        return by_number(lines, _HOMES) or tuple(line.entries for line in lines)
    (line,) = lines
    for mark in _BETWEEN_PILES if len(line.entries) > _HOMES else ():
        pieces = (lines_of(f"home: {piece}")[0] for piece in re.split(mark, line.text))
        piles = tuple(piece.entries for piece in pieces if piece.entries)
        if len(piles) == _HOMES:
            return piles
    fields = line.fields if len(line.tokens) == _HOMES else line.entries
    return tuple(() if entry is None else (entry,) for entry in fields)


class _Split(NamedTuple):
    held: dict[int, Entry]  # by the place where each stands
    home: Sequence[Entry] | None  # None if the line shows only cells
    misplaced: int  # entries that stand on the other side's half


def from_top_row(line: Line, below: Sequence[Line], rules: Rules) -> list[Top]:
    """Each way to cut the line in two, those that send most cards home first."""
    most_cells, tableau = max(rules.cells, _USUAL_CELLS), cards_on(below)
    if len(line.entries) > most_cells + _HOMES or len(tableau) > FAR_TOO_MANY:
        return []
    slots = grid.slots(line, below)
    gaps = slots[-1] - slots[0] + 1 - len(slots)
    is_marked = None in line.fields
    first_step, *steps = (b.number - a.number for a, b in pairwise([line, *below]))
    splits = [
        split
        for split in _splits(slots, line.entries, rules)
        if len(split.held) <= most_cells and len(split.home or ()) <= _HOMES
    ]
    takes_any_suit = rules.foundation is FoundationRule.ANY_SUIT
    if takes_any_suit:  # and so none is ever empty
        splits = [split for split in splits if len(split.home or ()) == _HOMES]
    elif is_marked and len(line.tokens) == rules.cells + _HOMES:
        # It shows every place, so a card in a cell stays there even if that leaves a fault.
        splits = [split for split in splits if not split.misplaced] or splits

    def top(split: _Split) -> Top:
        cells = _in_cells(split.held, most_cells)
        home = tuple(entry for entry in split.home or () if isinstance(entry, Card))
        tops = None if split.home is None else home
        faults = count_faults(rules, [*tableau, *split.held.values()], tops)
        faults += len(home) - len(set(home))
        repeated_suits = 0 if takes_any_suit else len(home) - len(set(map(suit_of, home)))
        places_tell = is_marked or (not takes_any_suit and (gaps or slots[0] or faults))
        places = len(line.tokens) - _HOMES
        return Top(
            cells,
            tops,
            tuple((card,) for card in home),
            faults,
            oddness=(repeated_suits, split.misplaced if places_tell else 0),
            cells_shown=places if is_marked and places >= max(1, len(cells)) else None,
            note=_note(line, cells, tops),
            row=line.number,
            gaps=gaps,
            is_apart=first_step > max(steps, default=1),
        )

    splits.sort(key=lambda split: (-len(split.home or ()), split.misplaced))
    return [top(split) for split in splits]


def _splits(slots: list[int], entries: Sequence[Entry], rules: Rules) -> Iterator[_Split]:
    def misplaced(cut: int, middle: int) -> int:
        return sum((slot < middle) != (n < cut) for n, slot in enumerate(slots))

    placed = list(zip(slots, entries, strict=True))
    for cut in range(len(placed) + 1):
        yield _Split(dict(placed[:cut]), entries[cut:], misplaced(cut, rules.cells))
        on_the_right = {slot - _HOMES: entry for slot, entry in placed[cut:]}
        yield _Split(on_the_right, entries[:cut], misplaced(cut, _HOMES))
    if slots[-1] < max(rules.cells, _USUAL_CELLS):
        yield _Split(dict(placed), None, 0)


def _in_cells(held: dict[int, Entry], most: int) -> tuple[Entry | None, ...]:
    if not held:
        return ()
    first = min(min(held), max(0, max(held) + 1 - most))
    return tuple(held.get(slot) for slot in range(first, max(held) + 1))


def _note(line: Line, cells: Sequence[Entry | None], tops: Sequence[Card] | None) -> str:
    def named(entries: Sequence[Entry | None]) -> str:
        cards = " ".join(line.cards[c] for c in entries if isinstance(c, Card))
        return cards or pgettext("the cells, or the foundations", "empty")

    if tops is None:
        # Translators: held is cards, such as "JD 6S", or the word "empty".
        note = _("Line %(line)s was read as the cells (%(held)s).")
    else:
        # Translators: held and tops are cards, such as "JD 6S", or the word "empty".
        note = _("Line %(line)s was read as the cells (%(held)s) and the foundations (%(tops)s).")
    return note % {"line": line.number, "held": named(cells), "tops": named(tops or ())}
