"""Reads the tableau as columns, as rows or as one list. What doesn't fit is kept, and listed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from game.engine.cards import DECK
from game.engine.rules import FoundationRule, Rules
from game.engine.words import count_in_words, ngettext
from game.engine.words import gettext as _
from game.notation.board_reader import grid, tops
from game.notation.board_reader.candidates import Candidate, Entry, Layout, Top
from game.notation.board_reader.plausibility import dealt_shape, longest_column
from game.notation.board_reader.sections import Sections
from game.notation.board_reader.tokens import Line, by_number, groups_on


def offer(sections: Sections, rules: Rules) -> dict[Layout, list[Candidate]]:
    """Each layout, with each top that it could have."""
    labelled, filled = tops.from_labels(sections, rules), sections.filled
    top = labelled[0]
    if dealt := _as_one_list(sections, top, rules):
        return {each.layout: [each] for each in dealt}
    is_open = len(filled) > 1 and not top.cells and top.tops is None and not filled[0].place
    top_rows = tops.from_top_row(filled[0], filled[1:], rules) if is_open else []
    under = _columns_under(top_rows[0], sections, rules) if top_rows else ()
    ways = [
        (_as_columns(under or sections.tableau, top, rules), top_rows if under else labelled),
        (_as_rows(filled[1:] if top_rows else [], top, rules, Layout.SCREEN), top_rows),
        (_as_rows(filled, top, rules, Layout.ROWS), labelled),
    ]
    return {way.layout: [replace(way, top=each) for each in its_tops] for way, its_tops in ways}


def _as_one_list(sections: Sections, top: Top, rules: Rules) -> list[Candidate]:
    """A whole deal on one line, or a card a line. Any that start the foundations come first."""
    shape, filled = dealt_shape(rules), sections.filled
    entries = tuple(entry for line in filled for entry in line.entries)
    starters = 4 if rules.foundation is FoundationRule.ANY_SUIT and top.tops is None else 0
    is_one_list = len(entries) == starters + sum(shape) and len(filled) in (1, len(entries))
    if not is_one_list or sections.said or sections.colons > 1:
        return []
    if starters:
        note = _("The first four cards were read as the foundations.")
        top = replace(top, stacks=tuple(zip(entries[:starters])), note=note)
    cards, ends = entries[starters:], pairwise(accumulate(shape, initial=0))
    return [
        Candidate(Layout.COLUMNS, tuple(cards[start:end] for start, end in ends), top),
        Candidate(Layout.ROWS, tuple(cards[n :: len(shape)] for n in range(len(shape))), top),
    ]


def _columns_under(top: Top, sections: Sections, rules: Rules) -> Sequence[Line]:
    """The lines after the first, if they are all labelled or are enough columns without it."""
    first, *below = sections.filled
    after = sections.tableau[sections.tableau.index(first) + 1 :]
    has_break = after[0].number > first.number + 1 or not after[0].tokens
    is_expected = has_break or top.gaps or rules.foundation is FoundationRule.ANY_SUIT
    is_extra = is_expected and sum(line.is_written for line in after) == rules.columns
    is_above = is_extra or all(line.is_labelled for line in below)
    return after if is_above and not first.is_labelled else ()


def _as_columns(lines: Sequence[Line], top: Top, rules: Rules) -> Candidate:
    written: Sequence[Line] = [line for line in lines if line.is_written]
    if len(written) > rules.columns:  # so lines of dashes are rules, and not empty columns
        written = [line for line in written if line.entries or line.is_labelled]
    problems = tuple(_column_problems(written, rules))
    is_short = 0 < len(written) < rules.columns
    if numbered := by_number(written, rules.columns):
        return Candidate(Layout.COLUMNS, numbered, top, problems, lacks_columns=is_short)
    if is_short:  # blank lines stand for empty columns, if there aren't too many of them for that
        spanned = lines[lines.index(written[0]) : lines.index(written[-1]) + 1]
        written = spanned if len(spanned) <= rules.columns else written
    absent = max(0, rules.columns - len(written))
    note = ngettext(
        "Only %(count)s column was given, so the rest are empty.",
        "Only %(count)s columns were given, so the rest are empty.",
        len(written),
    )
    return Candidate(
        Layout.COLUMNS,
        tuple(line.entries for line in written) + ((),) * absent,
        top,
        problems,
        notes=(note % {"count": len(written)},) if absent else (),
        lacks_columns=bool(absent),
        hides_empties=bool(absent),
    )


def _column_problems(lines: Sequence[Line], rules: Rules) -> Iterator[str]:
    if len(lines) > rules.columns:
        problem = ngettext(
            # Translators: most is how many columns the game has.
            "There is %(count)s column, and %(game)s has %(most)s.",
            "There are %(count)s columns, and %(game)s has %(most)s.",
            len(lines),
        )
        yield problem % _against_the_width(len(lines), rules)
    for line in lines:
        if grid.has_inner_gap(line.fields):
            problem = _("Line %(line)s has a gap between its cards, so it isn't a column.")
            yield problem % {"line": line.number}
    # With every column given, a long one was meant: a made-up position is still a position.
    longest = longest_column(rules) if len(lines) < rules.columns else len(DECK)
    for line in lines[: rules.columns]:
        if len(line.entries) > longest:
            problem = ngettext(
                "Line %(line)s has %(count)s card, "
                "and a column in %(game)s never has more than %(most)s.",
                "Line %(line)s has %(count)s cards, "
                "and a column in %(game)s never has more than %(most)s.",
                len(line.entries),
            )
            counts = {"count": len(line.entries), "most": longest}
            yield problem % {"line": line.number, "game": rules.name, **counts}
        elif groups_on(line, "/;|"):
            problem = _("Line %(line)s has several groups. Give each column a line.")
            yield problem % {"line": line.number}


def _against_the_width(count: int, rules: Rules) -> dict[str, str]:
    return {
        "count": count_in_words(count),
        "game": rules.name,
        "most": count_in_words(rules.columns),
    }


def _as_rows(lines: Sequence[Line], top: Top, rules: Rules, layout: Layout) -> Candidate:
    width, rows = rules.columns, grid.places(lines, rules.columns)
    columns: list[list[Entry]] = [[] for _column in range(width)]
    problems = []
    for line, row, above in zip(lines, rows, [*rows[:1], *rows], strict=False):
        if len(row) > width:
            problem = ngettext(
                # Translators: most is always several.
                "Line %(line)s is %(count)s card wide, and %(game)s has %(most)s columns.",
                "Line %(line)s is %(count)s cards wide, and %(game)s has %(most)s columns.",
                len(row),
            )
            problems.append(problem % {"line": line.number, **_against_the_width(len(row), rules)})
        for index, entry in enumerate(row):
            if entry is None:
                continue
            columns[min(index, width - 1)].append(entry)
            if index < width and (index >= len(above) or above[index] is None):
                problem = _("On line %(line)s, column %(number)s goes on after a gap.")
                problems.append(problem % {"line": line.number, "number": index + 1})
    are_narrow = all(len(row) < width for row in rows)
    has_gaps = any(None in row for row in rows)
    is_ragged = not has_gaps and any(len(row) < width for row in rows)
    return Candidate(
        layout,
        tuple(map(tuple, columns)),
        top,
        tuple(problems),
        notes=(_("Short rows show no gaps, so they start at column 1."),) if is_ragged else (),
        shows_gaps=sum(map(grid.has_inner_gap, rows)) > 1 if problems else has_gaps,
        is_mostly_full=2 * sum(len(line.entries) == width for line in lines) >= len(lines),
        lacks_columns=are_narrow and all(len(line.tokens) < width for line in lines),
        # An indent with room for a card may be a margin or an empty column.
        hides_empties=are_narrow and all(line.tokens[0].start >= len("AS ") for line in lines),
    )
