"""The ways that a board's tableau lines can be read: as columns, or as rows."""

from itertools import accumulate, pairwise, zip_longest

from game.engine.cards import Card
from game.engine.dealing import numbered_deal
from game.engine.rules import Rules
from game.notation import grid
from game.notation.census import count_in_words, take_census
from game.notation.errors import Unreadable
from game.notation.parts import Layout, Parts
from game.notation.tokens import Line

Columns = list[list[Card]]


def readings_of(
    parts: Parts, rules: Rules, chosen: Layout | None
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
    is_like_rows = 2 * sum(len(line.cards) == rules.columns for line in filled) >= len(filled)
    if Layout.ROWS in problems and is_like_rows and options[Layout.COLUMNS][1]:
        # Broken rows make good columns, but nobody meant them so. Lost cards are the likely cause.
        if sum(shape) - len(cards) == 1:
            take_census(rules, options[Layout.COLUMNS][0], parts.cells, parts.tops or [])
        raise problems[Layout.ROWS]
    if len(options) > 1 and any(None in row for row in grid.places(filled, rules.columns)):
        del options[Layout.COLUMNS]  # only rows have gaps
    if len(ways) > 1:
        for way, (_, notes) in options.items():
            notes.insert(0, f"The lines were read as {way}.")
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
    numbered = {int(line.place): line.cards for line in written if line.place.isdigit()}
    first = 0 if 0 in numbered else 1
    wanted = range(first, first + rules.columns)
    if len(numbered) == len(written) and set(numbered) <= set(wanted):
        return [numbered.get(number, []) for number in wanted], []
    if len(written) < rules.columns:
        # Blank lines stand for empty columns, if there aren't too many of them for that.
        spanned = lines[lines.index(written[0]) : lines.index(written[-1]) + 1]
        written = spanned if len(spanned) <= rules.columns else written
    absent = rules.columns - len(written)
    notes = [f"Only {len(written)} columns were given, so the rest are empty."] if absent else []
    return [line.cards for line in written] + [[] for _ in range(absent)], notes


def _as_rows(lines: list[Line], rules: Rules) -> tuple[Columns, list[str]]:
    filled = [line for line in lines if line.cards]
    rows = grid.places(filled, rules.columns)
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
