"""Writing a board the many ways that people do."""

import json
from itertools import zip_longest

from game.engine.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUITS


def card_speller(random):
    ranks = list(RANKS)
    ranks[9], ranks[0] = random.choice(["T", "10", "0"]), random.choice("AA1")
    suits = random.choice([SUITS, "♣♦♥♠", "♧♢♡♤", [f"{symbol}\ufe0f" for symbol in "♣♦♥♠"]])
    pattern = random.choice(["{0}{1}", "{0}{1}", "{1}{0}"])
    case = random.choice([str.upper, str.lower])
    return lambda card: case(pattern.format(ranks[card >> 2], suits[card & 3]))


def in_words(card):
    return f"{RANK_NAMES[card >> 2]} of {SUIT_NAMES[card & 3]}"


def tops(position):
    return [position.cards(f"h{suit}")[-1] for suit in SUITS if position.cards(f"h{suit}")]


def as_json(position, random):
    spell = random.choice([card_speller(random), in_words])
    data = {
        random.choice(["tableau", "columns", "tableau piles", "cascades"]): [
            [spell(card) for card in column] for column in position.columns
        ],
        random.choice(["cells", "freeCells", "free_cells"]): [
            None if card is None else spell(card) for card in position.cells
        ],
        "foundations": [spell(card) for card in tops(position)],
        "deal": 24,
    }
    return json.dumps(data, indent=random.choice([None, 2]), ensure_ascii=random.random() < 0.5)


def as_columns(position, random, spell):
    label = random.choice(
        ["Column {}: ", "col{} ", ": ", "{}: ", "{}. ", "Stack #{} = ", "C{}: ", "{} "]
    )
    between = random.choice([" ", "  ", ", ", ",", "\t", " | ", ";"])
    return [
        label.format(number) + between.join(map(spell, column))
        for number, column in enumerate(position.columns, 1)
    ]


def as_rows(position, random, spell):
    rows = list(zip_longest(*position.columns))
    style = random.choice(["left", "right", "dashes", ",", "\t", "|"])

    def field(card):
        text = "" if card is None else spell(card)
        pad = " " * (3 - len(text.replace("\ufe0f", "")))
        return {"left": text + pad, "right": pad + text, "dashes": text or "--"}.get(style, text)

    between = style if len(style) == 1 else " "
    edge = "|" if style == "|" else ""
    return [edge + between.join(map(field, row)) + edge for row in rows]


def spelling(position, random):
    """Text or bytes, and whether its lines are rows or columns."""
    spell, way = card_speller(random), random.choice(["json", "columns", "columns", "rows", "rows"])
    if way == "json":
        lines = as_json(position, random).split("\n")
    else:
        lines = (as_rows if way == "rows" else as_columns)(position, random, spell)
        top = []
        if any(card is not None for card in position.cells) or random.random() < 0.3:
            held = ("-" if card is None else spell(card) for card in position.cells)
            top.append(f"{random.choice(['Freecells:', 'Cells', 'FC:'])} {' '.join(held)}")
        if position.base or random.random() < 0.5:
            top.append(
                f"{random.choice(['Foundations:', 'Home:'])} {' '.join(map(spell, tops(position)))}"
            )
        title = random.choice([[], ["Game #24", ""], ["*** My deal, as played ***", "=========="]])
        lines = title + (top + lines if random.random() < 0.7 else lines + top)
    text = random.choice(["\n", "\r\n", "\r"]).join(lines) + random.choice(["", "\n", "\n\n"])
    encoding = random.choice([None, "utf-8", "utf-8-sig", "utf-16"])
    return text.encode(encoding) if encoding else text, "rows" if way == "rows" else "columns"
