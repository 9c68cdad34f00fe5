"""Writing a board the many ways that people do."""

import json
from dataclasses import dataclass
from itertools import pairwise, zip_longest

from game.engine.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUITS


def glyph(card):
    rank = card >> 2
    return chr(0x1F0D1 - 16 * (card & 3) + rank + (rank > 10))


def card_speller(random):
    ranks = list(RANKS)
    ranks[9], ranks[0] = random.choice(["T", "10", "0"]), random.choice("AA1")
    suits = random.choice([SUITS, "♣♦♥♠", "♧♢♡♤", [f"{symbol}\ufe0f" for symbol in "♣♦♥♠"]])
    pattern = random.choice(["{0}{1}", "{0}{1}", "{1}{0}"])
    case = random.choice([str.upper, str.lower])
    return lambda card: case(pattern.format(ranks[card >> 2], suits[card & 3]))


def in_words(card):
    return f"{RANK_NAMES[card >> 2]} of {SUIT_NAMES[card & 3]}"


@dataclass(frozen=True)
class Written:
    """A position's cards as words, which a test may spoil before they are laid out."""

    columns: list
    cells: list
    tops: list  # a word or None for each suit
    needs_tops: bool
    width: int  # of the widest word
    stacks: list  # the words under each top, where foundations take any suit


def in_words_of(position, spell):
    home = [position.cards(pile) for pile in position.foundation_piles]
    return Written(
        [[spell(card) for card in column] for column in position.columns],
        [None if card is None else spell(card) for card in position.cells],
        [spell(pile[-1]) if pile else None for pile in home],
        bool(position.base),
        1 if spell is glyph else 3,
        [[spell(card) for card in stack[:-1]] for stack in position.stacks],
    )


def foundations_of(written):
    """Each foundation's words: all of them, unless its top card says it all."""
    return [
        list(filter(None, [*under, top]))
        for under, top in zip_longest(written.stacks, written.tops, fillvalue=[])
    ]


def as_json(written, random):
    data = {
        random.choice(["tableau", "columns", "tableau piles", "cascades"]): [
            [word for word in column if word] for column in written.columns
        ],
        random.choice(["cells", "freeCells", "free_cells"]): written.cells,
        "foundations": foundations_of(written) if written.stacks else [*filter(None, written.tops)],
        "deal": 24,
    }
    text = json.dumps(data, indent=random.choice([None, 2]), ensure_ascii=random.random() < 0.5)
    return text.split("\n")


def as_columns(written, random):
    label = random.choice(
        ["Column {}: ", "col{} ", ": ", "{}: ", "{}. ", "Stack #{} = ", "C{}: ", "{} ", "", ""]
    )
    between = random.choice([" ", "  ", ", ", ",", "\t", " | ", ";"])
    return [
        label.format(number) + between.join(filter(None, column)) or "-"
        for number, column in enumerate(written.columns, 1)
    ]


def row_writer(written, random):
    style = random.choice(["left", "right", "dashes", ",", "\t", "|"])
    between = style if len(style) == 1 else " "
    edge = "|" if style == "|" else ""

    def field(word):
        text = word or ""
        pad = " " * (written.width - len(text.replace("\ufe0f", "")))
        return {"left": text + pad, "right": pad + text, "dashes": text or "--"}.get(style, text)

    return lambda row: edge + between.join(map(field, row)) + edge


def as_rows(written, random):
    write, rows = row_writer(written, random), [*zip_longest(*written.columns)]
    # With a colon for each column, of this game or a wider one, and no gap to show, rows would be
    # fc-solve's format.
    could_be_columns = len(written.columns) <= len(rows) <= 10
    start = (
        ""
        if could_be_columns and all(map(is_closed_up, rows))
        else random.choice(["", "", "", ": "])
    )
    return [start + write(row) for row in rows]


def is_closed_up(row):
    return not any(after and not before for before, after in pairwise(row))


def as_screen(written, random):
    write, tops = row_writer(written, random), random.sample(written.tops, len(written.tops))
    tops = written.tops if written.stacks else tops  # numbered ones keep their order
    left, right = random.sample([written.cells, tops], 2)
    rule = random.choice([[], [], [""], ["=" * 24]])
    return [write(left + right), *rule, *map(write, zip_longest(*written.columns))]


def as_lettered(written, random):
    home, cell, column = random.choice(["FOC", "HFC", "FCT"])
    piles = [
        (home, foundations_of(written)),
        (cell, [[held] for held in written.cells]),
        (column, written.columns),
    ]
    return [
        f"{letter}{number}: {', '.join(filter(None, pile))}"
        for letter, group in piles
        for number, pile in enumerate(group, 1)
    ]


def with_labelled_top(lines, written, random):
    top = []
    if any(written.cells) or random.random() < 0.3:
        held = (word or "-" for word in written.cells)
        top.append(f"{random.choice(['Freecells:', 'Cells', 'FC:'])} {' '.join(held)}")
    piles = [" ".join(pile) for pile in foundations_of(written)]
    if written.stacks and random.random() < 0.5:
        top += [f"Foundation {number}: {pile}" for number, pile in enumerate(piles, 1)]
    elif written.stacks:
        top.append(f"Home: {random.choice([' / ', '; ']).join(piles)}")
    elif written.needs_tops or random.random() < 0.5:
        label = random.choice(["Foundations:", "Home:"])
        top.append(f"{label} {' '.join(filter(None, written.tops))}")
    return top + lines if random.random() < 0.7 else lines + top


WRITERS = {
    "json": as_json,
    "columns": as_columns,
    "rows": as_rows,
    "screen": as_screen,
    "lettered": as_lettered,
}


def spelling(position, random, spoil=None, ways=("json", "columns", "columns", "rows", "rows")):
    """Text or bytes, and its layout. `spoil` may change the words before they are laid out."""
    way = random.choice(ways)
    spell = glyph if random.random() < 0.1 else card_speller(random)
    if way in ("json", "lettered") and random.random() < 0.4:
        spell = in_words
    written = in_words_of(position, spell)
    if spoil:
        written = spoil(written)
    lines = WRITERS[way](written, random)
    if way in ("columns", "rows"):
        lines = with_labelled_top(lines, written, random)
    if way != "json":
        titles = [[], ["Game #24", ""], ["*** My deal, as played ***", "=========="]]
        lines = random.choice(titles) + lines
    text = random.choice(["\n", "\r\n", "\r"]).join(lines) + random.choice(["", "\n", "\n\n"])
    encoding = random.choice([None, "utf-8", "utf-8-sig", "utf-16"])
    layout = way if way in ("rows", "screen") else "columns"
    return text.encode(encoding) if encoding else text, layout
