"""The one tokeniser for boards: any spelling of a board becomes the same kind of lines."""

import re
from collections import Counter
from dataclasses import dataclass, field

from game.engine.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Card, make_card
from game.notation.census import COUNTS

RANK_WORDS = {
    **{word: rank for rank, word in enumerate(RANK_NAMES)},
    **{word: rank for rank, word in enumerate(RANKS.lower())},
    **{word: count - 1 for count, word in enumerate(COUNTS) if count > 1},
    **{"1": 0, "0": 9, "11": 10, "12": 11, "13": 12},
}
SUIT_WORDS = {
    word: suit
    for suit, symbols in enumerate(("♣♧", "♦♢", "♥♡❤", "♠♤"))
    for word in (SUITS[suit].lower(), SUIT_NAMES[suit], SUIT_NAMES[suit][:-1], *symbols)
}

RANK = "|".join(sorted(RANK_WORDS, key=len, reverse=True))
SUIT = "|".join(sorted(SUIT_WORDS, key=len, reverse=True))
SYMBOLS = "".join(word for word in SUIT_WORDS if not word.isascii())
_RANK_FIRST = re.compile(rf"(?P<rank>{RANK})(?P<suit>{SUIT})")
_SUIT_FIRST = re.compile(rf"(?P<suit>{SUIT})(?P<rank>{RANK})")
_SPELLED_OUT = re.compile(rf"\b({RANK})(?: of |[ _-])({SUIT})(?![\w{SYMBOLS}])")
_SUIT_SPACED = re.compile(rf"(?<![\w{SYMBOLS}])({SUIT})[ _-]({RANK})\b")
# A word, a delimiter, or punctuation that stands alone. Any other punctuation only separates.
_TOKEN = re.compile(
    rf"(?:[^\W_]|[{SYMBOLS}])+|[,;|\t]"
    rf"|(?<![^\s,;|\[(])(?:[^\w\s,;|()\[\]{{}}<>/→\"'{SYMBOLS}]|_){{1,4}}(?![^\s,;|\])])"
)
_GAP = re.compile(r"[\W_]+|x{1,3}|empty|none|null")
_DELIMITERS = "\t;|,"

FOUNDATIONS, CELLS, COLUMN, ROW, MOVES = "foundations", "cells", "column", "row", "moves"
_LABELS = {
    FOUNDATIONS: r"foundations?|founds|home(?: ?cells)?|homes|goals?",
    CELLS: r"(?:(?:free|open)[ _-]?)?cells?|fc|free|reserves?|holding",
    COLUMN: r"(?:tableau[ _]?)?(?:columns?|piles?)|cols?|cascades?|stacks?",
    ROW: r"rows?",
    MOVES: r"moves?|solution",
    "": r"tableau|board|layout|deal|game|deck|cards",
}
_LABEL = re.compile(
    r"[^\w:]*(?:"
    + "|".join(f"(?P<{kind or 'plain'}>{words})" for kind, words in _LABELS.items())
    + rf")(?![a-z])(?:[ _#]*(?P<place>[0-9]{{1,10}}|[a-m](?=:))(?![\w{SYMBOLS}])"
    + rf"(?! ?[a-z{SYMBOLS}]\b))?[\"']? ?[:=.)]?"
)
# A label that names no kind of pile: `3:`, `3.`, `C3:`, `A)`, or fc-solve's bare colon.
_SHORT_LABEL = re.compile(r"\s*(?:#?[a-z]?([0-9]{0,2}) ?:|#?([0-9]{1,2})[.)]|[a-m]\))")
# Where a second part begins on one line: another label, or fc-solve's unlabelled foundations.
_SECOND_LABEL = re.compile(rf"(?<=\s)(?=(?:{_LABELS[CELLS]}|{_LABELS[FOUNDATIONS]}):)")
_BARE_FOUNDATIONS = re.compile(r"(?<!\S)(?=(?:[cdhs]-(?:10|\w) ?){4})")
_REWRITES = (
    (re.compile(r"(?<=\s)(?:# |//).*"), ""),  # a comment
    (re.compile(r"\[ {0,3}\]|\bempty (?:column|pile)\b"), " - "),
)


@dataclass
class Line:
    number: int
    text: str  # after its label
    kind: str = ""
    place: str = ""  # the number or letter in its label
    is_labelled: bool = False
    starts: list[int] = field(default_factory=list)  # each card's first character
    lasts: list[int] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    fields: list[Card | None] = field(default_factory=list)  # with the gaps that are written
    words: list[str] = field(default_factory=list)  # that are neither


def lines_of(text: str) -> list[Line]:
    lines = []
    for number, written in enumerate(text.lower().split("\n"), 1):
        for pattern, replacement in _REWRITES:
            written = pattern.sub(replacement, written)
        lines += _parts_of(number, written)
    used = Counter(mark for line in lines for mark in _DELIMITERS if mark in line.text)
    delimiter = max(_DELIMITERS, key=used.__getitem__)
    for line in lines:
        _tokenise(line, delimiter)
    # A bare number before the cards is a label. Alone, it is one only among others like it.
    numbered = [line for line in lines if _starts_with_number(line)]
    any_with_cards = any(line.cards for line in numbered)
    for line in numbered:
        if line.cards or (any_with_cards and len(line.words) == 1 and "#" not in line.text):
            line.place, line.is_labelled = line.words.pop(0), True
    return lines


def _parts_of(number: int, text: str) -> list[Line]:
    line = labelled(number, text)
    split = (_SECOND_LABEL if line.kind else _BARE_FOUNDATIONS).search(line.text)
    if not split:
        return [line]
    line.text, rest = line.text[: split.start()], line.text[split.start() :]
    second = labelled(number, rest)
    if not second.kind:  # fc-solve's display: the cells, then the foundations
        line.kind, second.kind, line.text = CELLS, FOUNDATIONS, f" {line.text}"
    return [line, second]


def labelled(number: int, text: str) -> Line:
    if match := _LABEL.match(text):
        kind = next(name for name in match.groupdict() if match[name])
        if kind == "plain":  # only a heading, and blank without its word
            return Line(number, text[match.end() :] or "heading")
        return Line(number, text[match.end() :], kind, match["place"] or "", is_labelled=True)
    if match := _SHORT_LABEL.match(text):
        kind = COLUMN if match[0].strip() == ":" else ""
        return Line(number, text[match.end() :], kind, match[1] or match[2] or "", is_labelled=True)
    return Line(number, text)


def _starts_with_number(line: Line) -> bool:
    match = re.match(r"\W*([0-9]{1,2})\b", line.text)
    return bool(match and not line.place and line.words[:1] == [match[1]])


def cards_in(word: str) -> list[Card]:
    """The cards that a word spells, run together or alone. Empty if anything is left over."""
    for pattern in (_RANK_FIRST, _SUIT_FIRST):
        found = list(pattern.finditer(word))
        if sum(len(match[0]) for match in found) == len(word):
            return [make_card(RANK_WORDS[each["rank"]], SUIT_WORDS[each["suit"]]) for each in found]
    return []


def joined(text: str) -> str:
    """Close up `4 of clubs`, `4 ♣` or `♣ 4`, whichever way round leaves no loose piece."""
    ways = [text, *(pattern.sub(r"\1\2", text) for pattern in (_SPELLED_OUT, _SUIT_SPACED))]
    loose = [sum(w in RANK_WORDS or w in SUIT_WORDS for w in _TOKEN.findall(way)) for way in ways]
    return ways[loose.index(min(loose))]


def _tokenise(line: Line, delimiter: str) -> None:
    is_filled = line.is_labelled or line.text.lstrip().startswith("|")  # the field in hand
    text = joined(line.text)
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word in _DELIMITERS:
            if word == delimiter:
                line.fields += [] if is_filled else [None]
                is_filled = False
            continue
        is_filled = True
        if cards := cards_in(word):
            line.cards += cards
            line.fields += cards
            line.starts += [token.start() + n for n in range(len(cards))]
            line.lasts += [token.end() - len(cards) + n for n in range(len(cards))]
        elif word not in SUIT_WORDS and _GAP.fullmatch(word):
            line.fields.append(None)
        else:
            line.words.append(word)
