"""The one tokeniser for boards: any spelling of a board becomes the same kind of lines."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from math import gcd
from typing import Any

from game.engine.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUITS, Card, make_card
from game.notation.census import COUNTS
from game.notation.text import visible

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
_SYMBOLS = "".join(word for word in SUIT_WORDS if not word.isascii())
_RANK_FIRST = re.compile(rf"(?P<rank>{RANK})(?P<suit>{SUIT})")
_SUIT_FIRST = re.compile(rf"(?P<suit>{SUIT})(?P<rank>{RANK})")
_SPELLED_OUT = re.compile(rf"\b({RANK})(?: of |[ _-])({SUIT})(?![\w{_SYMBOLS}])")
_SUIT_SPACED = re.compile(rf"(?<![\w{_SYMBOLS}])({SUIT})[ _-]({RANK})\b")
# A word, a delimiter, or dashes that stand alone. Other punctuation only separates.
_TOKEN = re.compile(
    rf"(?:[^\W_]|[{_SYMBOLS}])+|[,;|\t]|(?<![^\s,;|\[(])[-._\u2013\u2014]+(?![^\s,;|\])])"
)
_GAP = re.compile(r"[-._\u2013\u2014]{1,3}|x{1,3}|empty|none|null")
_DELIMITERS = "\t;|,"

FOUNDATIONS, CELLS, COLUMN, ROW, MOVES = "foundations", "cells", "column", "row", "moves"
_LABELS = {
    FOUNDATIONS: r"foundations?|founds|home(?: ?cells)?|homes",
    CELLS: r"(?:free[ _-]?)?cells?|fc|free|reserves?",
    COLUMN: r"columns?|cols?|cascades?|stacks?|(?:tableau[ _]?)?piles?",
    ROW: r"rows?",
    MOVES: r"moves|solution",
    "": r"tableau|board|layout",
}
_LABEL = re.compile(
    r"[^\w:]*(?:"
    + "|".join(f"(?P<{kind or 'plain'}>{words})" for kind, words in _LABELS.items())
    + r")(?![a-z])(?:[ _#]*(?P<number>[0-9]{1,2}|[a-m](?=:))(?![\w"
    + _SYMBOLS
    + r"])(?! ?[a-z"
    + _SYMBOLS
    + r"]\b))?[\"']? ?[:=.)]?"
)
# Any other label: `3:`, `3.`, `C3:`, `A)`, or fc-solve's bare colon.
_OTHER_LABEL = re.compile(r"\s*(?:[^:,;|\t\s]{0,12}(?: [0-9]{1,2})? ?:|#?[0-9]{1,2}[.)]|[a-m]\))")


@dataclass
class Line:
    number: int
    text: str  # after its label
    kind: str = ""
    label_number: int | None = None
    is_labelled: bool = False
    starts: list[int] = field(default_factory=list)  # each card's first character
    lasts: list[int] = field(default_factory=list)
    cards: list[Card] = field(default_factory=list)
    fields: list[Card | None] = field(default_factory=list)  # with the gaps that are written
    words: list[str] = field(default_factory=list)  # that are neither


def lines_of(text: str) -> list[Line]:
    text = visible(_from_json(text)) or re.sub(r"\]\s*,?\s*\[", "]\n[", text)
    lines = [_labelled(number, line) for number, line in enumerate(text.lower().split("\n"), 1)]
    used = Counter(mark for line in lines for mark in _DELIMITERS if mark in line.text)
    delimiter = max(_DELIMITERS, key=used.__getitem__)
    for line in lines:
        _tokenise(line, delimiter)
    return lines


def _labelled(number: int, text: str) -> Line:
    if match := _LABEL.match(text):
        kind = next(name for name in match.groupdict() if match[name])
        label_number = int(match["number"]) if (match["number"] or "").isdigit() else None
        kind = "" if kind == "plain" else kind
        return Line(number, text[match.end() :], kind, label_number, is_labelled=bool(kind))
    if match := _OTHER_LABEL.match(text):
        kind = COLUMN if match[0].strip() == ":" else ""
        is_pile = bool(kind or re.fullmatch(r"\W*[a-z]?[0-9]{0,2}\W*", match[0]))
        return Line(number, text[match.end() :], kind, is_labelled=is_pile)
    return Line(number, text)


def cards_in(word: str) -> list[Card]:
    """The cards that a word spells, run together or alone. None, if anything is left over."""
    for pattern in (_RANK_FIRST, _SUIT_FIRST):
        found = list(pattern.finditer(word))
        if sum(len(match[0]) for match in found) == len(word):
            return [make_card(RANK_WORDS[each["rank"]], SUIT_WORDS[each["suit"]]) for each in found]
    return []


def _joined(text: str) -> str:
    """Close up `4 of clubs`, `4 ♣` or `♣ 4`, whichever way round leaves no loose piece."""
    ways = [text, *(pattern.sub(r"\1\2", text) for pattern in (_SPELLED_OUT, _SUIT_SPACED))]
    loose = [sum(w in RANK_WORDS or w in SUIT_WORDS for w in _TOKEN.findall(way)) for way in ways]
    return ways[loose.index(min(loose))]


def _tokenise(line: Line, delimiter: str) -> None:
    is_filled = line.is_labelled or line.text.lstrip().startswith("|")  # the field in hand
    text = _joined(line.text)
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
        elif _GAP.fullmatch(word):
            line.fields.append(None)
        elif word[0].isalnum() or word[0] in _SYMBOLS:
            line.words.append(word)
    # A bare number before the cards, or alone, is a label too.
    is_numbered = (
        re.match(r"\W*[0-9]{1,2}\b", text) and line.words[:1] == re.findall("[0-9]+", text)[:1]
    )
    if is_numbered and (line.cards or (len(line.words) == 1 and int(line.words[0]) <= 10)):
        del line.words[0]
        line.is_labelled = True


def places(lines: list[Line], width: int) -> list[list[Card | None]]:
    """The lines as rows: with the gaps that are written, or else those that spacing shows."""
    is_run_together = any(b - a < 2 for line in lines for a, b in pairwise(line.starts))
    if not lines or is_run_together or any(None in line.fields[:-1] for line in lines):
        return [_trimmed(line.fields) for line in lines]
    offsets, pitch = _grid(lines)
    margin = min(each[0] for each in offsets)

    def row(line: Line, offsets: list[int], origin: int) -> list[Card | None]:
        placed: list[Card | None] = []
        steps = (after - before for before, after in pairwise([origin - pitch, *offsets]))
        for card, step in zip(line.cards, steps, strict=True):
            placed += [None] * (round(step / pitch - 0.1) - 1) + [card]
        return placed

    # An indent on every line is an empty first column, if the rows have room for one.
    for origin in (margin % pitch, margin):
        rows = [row(line, each, origin) for line, each in zip(lines, offsets, strict=True)]
        if max(map(len, rows)) <= width:
            break
    return rows


def _grid(lines: list[Line]) -> tuple[list[list[int]], int]:
    """Where each line's cards stand, and how far apart columns are."""
    starts = [line.starts for line in lines]
    for offsets in (starts, [line.lasts for line in lines]):  # aligned left, or right
        common = gcd(*(offset - offsets[0][0] for each in offsets for offset in each))
        if not 0 < common < 3:
            fitting = (pitch for pitch in (4, 3, 5, 7) if common % pitch == 0)
            return offsets, common if 0 < common < 8 else next(fitting, common)
    steps = Counter(after - before for each in starts for before, after in pairwise(each))
    return starts, min(steps, key=lambda step: (-steps[step], step), default=3)


def _trimmed(fields: list[Card | None]) -> list[Card | None]:
    end = max(index for index, card in enumerate(fields) if card is not None)
    return fields[: end + 1]


def _from_json(text: str) -> str:
    try:
        data = json.loads(text)
        return "\n".join(_json_lines(data, "")) if isinstance(data, list | dict) else ""
    except (ValueError, RecursionError):
        return ""


def _json_lines(data: Any, key: str) -> Iterator[str]:
    label = _labelled(0, re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key).lower())
    if label.kind in (FOUNDATIONS, CELLS):
        yield f"{label.kind}: {_json_words(data, with_keys=label.kind == FOUNDATIONS)}"
    elif isinstance(data, dict):
        for name, value in data.items():
            yield from _json_lines(value, key if name.isdigit() or name == "cards" else name)
    elif isinstance(data, list) and any(_is_json_pile(item) for item in data):
        for item in data:
            yield from _json_lines(item, key)
    elif isinstance(data, list):
        kind = COLUMN if "tableau" in key.lower() else label.kind
        yield f"{kind}{label.label_number or ''}{':' if kind else ''} {_json_words(data) or '-'}"
    elif isinstance(data, str):
        yield f"{label.kind}: {data}" if label.kind else data


def _is_json_pile(item: Any) -> bool:
    if isinstance(item, str):
        return len(item.split()) > 1 and len(_joined(item.lower()).split()) > 1
    return isinstance(item, list) or (isinstance(item, dict) and "suit" not in item)


def _json_words(data: Any, *, with_keys: bool = False) -> str:
    if isinstance(data, dict) and "suit" in data:
        return f"{data.get('rank', data.get('value'))}{data['suit']}"
    if isinstance(data, dict):
        return " ".join(
            f"{key}-{value or 0}"
            if with_keys and str(value or 0).lower() in RANK_WORDS
            else _json_words(value)
            for key, value in data.items()
        )
    if isinstance(data, list):
        return " ".join(_json_words(item) or "-" for item in data)
    return str(data or "")
