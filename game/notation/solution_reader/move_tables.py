"""Moves in a table, among other fields: a row a move, or a row for the whole solution."""

import csv
import re
from itertools import chain, pairwise, takewhile
from typing import TypeAlias

from game.engine.dealing import FIRST_DEAL, LAST_DEAL, numbered_deal
from game.engine.position import Position
from game.engine.words import gettext as _
from game.notation.card_spellings import cards_in
from game.notation.errors import Unreadable
from game.notation.moves import is_move

Lines: TypeAlias = list[tuple[int, str]]  # each with its number

_DELIMITERS = "\t|;,"
_MOVES = re.compile(r"moves?|solution|play|action|line", re.IGNORECASE)
_SOURCE = re.compile(r"from|source|card", re.IGNORECASE)
_TARGET = re.compile(r"to|target|destination", re.IGNORECASE)
_DEAL = re.compile(r"(?:deal|game|seed)(?:[ _]?(?:number|no\.?|id|#))?", re.IGNORECASE)
_COUNT = re.compile(r"^[\s|]*([0-9]{1,4})[\s,;|]+(?=[^\s,;|])")
# A count, a date or a time, perhaps under its name.
_FIGURE = re.compile(r"(?:[^:]{1,20}: ?)?[0-9][0-9.:/-]{0,20}(?: ?m?s|[eE][+-][0-9]+)?")
_LEADING_NUMBER = re.compile(r"[\s,;|]*([0-9]{1,10})(?:[\s,;:|]+|$)")
_LONG_FIELD = 6  # moves, which is more than people group between commas
_MOST_DELIMITERS = 4_000  # in a row, whose longest field may have one for each move
_TITLE_LINES = 5  # that may stand above a table


def out_of_table(lines: Lines) -> tuple[Lines, str]:
    """The lines with only their moves' fields, and the deal's number if a field gives it."""
    for index, (number, line) in enumerate(lines[:_TITLE_LINES]):
        if spaced := _spaced_row(line):
            return [*lines[:index], (number, spaced[0]), *lines[index + 1 :]], spaced[1]
        for delimiter in (mark for mark in _DELIMITERS if mark in line):
            if line.count(delimiter) > _MOST_DELIMITERS:
                continue
            for read in (_under_headings, _beside_cards, _single_row):
                if found := read(lines[index:], delimiter):
                    return lines[:index] + found[0], found[1]
        if any(is_move(word) and not word.isdigit() for word in line.split()[:1]):
            break
    return _without_counting(lines), ""


def headed_by_deal(lines: Lines, start: Position) -> list[tuple[Lines, list[str]]]:
    """Each way to read lines that open with this deal's number, and the figures that it drops.

    The likeliest comes first. A count of moves may follow, and either figure may be a move.
    """
    after_deal, deal = _less_leading_number(lines)
    is_deal = deal and FIRST_DEAL <= int(deal) <= LAST_DEAL
    if not is_deal or numbered_deal(start.rules, int(deal)) != start:
        return []
    ways = [(after_deal, [deal])]
    after_count, count = _less_leading_number(after_deal)
    if count and (not is_move(count) or (len(count) > 2 and start.rules.columns < 10)):
        return [(after_count, [deal, count])]
    if count:
        ways.append((after_count, [deal, count]))
    words = [_words(line) for _, line in lines if line]
    is_title = any(a == [deal] and len(b) > 1 for a, b in pairwise(words[:_TITLE_LINES]))
    return ways if is_title or not is_move(deal) else [*ways, (lines, [])]


def _less_leading_number(lines: Lines) -> tuple[Lines, str]:
    """The lines without a number that comes before any move, and that number."""
    for index, (number, line) in enumerate(lines[:_TITLE_LINES]):
        if match := _LEADING_NUMBER.match(line):
            return [*lines[:index], (number, line[match.end() :]), *lines[index + 1 :]], match[1]
        if any(map(is_move, _words(line))):
            break
    return lines, ""


def _spaced_row(line: str) -> tuple[str, str] | None:
    """The moves and the deal of `24 106 4h 46 ... 1234567`, known by the moves' count."""
    words = line.split()
    if not re.fullmatch(r"[0-9]{1,10} [0-9]{1,4}", " ".join(words[:2])):
        return None
    end = 2 + int(words[1])
    moves, others = words[2:end], words[:2] + words[end:]
    is_row = end <= len(words) and all(map(is_move, moves)) and all(map(_FIGURE.fullmatch, others))
    if is_row and len(moves) >= _LONG_FIELD and not all(map(is_move, others)):
        return " ".join(moves), words[0]
    return None


def _fields(line: str, delimiter: str) -> list[str]:
    try:
        fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:  # a field longer than any solution
        return [line]
    return [field.strip() for field in fields]


def _under_headings(lines: Lines, delimiter: str) -> tuple[Lines, str] | None:
    headings = _fields(lines[0][1], delimiter)
    moves, source, target, deal = (
        [index for index, heading in enumerate(headings) if kind.fullmatch(heading)]
        for kind in (_MOVES, _SOURCE, _TARGET, _DEAL)
    )
    if not (moves or (source and target)):
        return None
    rows = [(number, line, _fields(line, delimiter)) for number, line in _less_rules(lines[1:])]
    whole = [fields for _, _, fields in rows if len(fields) == len(headings)]
    if not whole:
        return None
    if source and target:
        wanted = [source[0], target[0]]
    else:  # another heading of the kind may be over their count
        wanted = [max(moves, key=lambda index: sum(_weight(row[index]) for row in whole))]
    deals = {row[deal[0]] for row in whole} - {""} if deal else set()
    if len(deals) > 1:
        raise _several()

    def move_in(fields: list[str]) -> str:
        parts = [fields[index] for index in wanted]
        return "".join(parts) if is_move("".join(parts)) else " to ".join(parts)

    kept = [(n, move_in(row) if len(row) == len(headings) else line) for n, line, row in rows]
    return kept, _number("".join(deals))


def _less_rules(lines: Lines) -> Lines:
    return [(number, line) for number, line in lines if re.search(r"[^\s|:+,;=-]", line)]


def _weight(field: str) -> int:
    return 0 if field.isdigit() else len(field)


def _beside_cards(lines: Lines, delimiter: str) -> tuple[Lines, str] | None:
    """A row a move with no headings, where another field names the card that moved."""
    width, lines = lines[0][1].count(delimiter), _less_rules(lines)
    rows = list(takewhile(lambda row: delimiter in row[1], lines))
    if len(rows) < 2 or any(line.count(delimiter) != width for _, line in rows):
        return None
    columns = zip(*(_fields(line, delimiter) for _, line in rows), strict=False)
    worded = [each for each in columns if any(each) and not all(map(_FIGURE.fullmatch, each))]
    others = [each for each in worded if not all(map(cards_in, filter(None, each)))]
    if len(others) != 1 or not all(map(is_move, others[0])):
        return None
    if all(map(is_move, filter(None, chain(*worded)))):  # no field is sure to name cards
        return None
    moves = [(number, move) for (number, _), move in zip(rows, others[0], strict=True)]
    return moves + lines[len(rows) :], ""


def _single_row(lines: Lines, delimiter: str) -> tuple[Lines, str] | None:
    (number, line), rest = lines[0], lines[1:]
    fields = _fields(line, delimiter)
    index = _moves_field(fields)
    if index is None:
        return None
    before, after = fields[:index], fields[index + 1 :]
    count = len(_words(fields[index]))
    # Where commas only group moves, "3a 32, 12" is three of them.
    if all(map(is_move, filter(None, before + after))) and (
        not any(before) or (rest and count < _LONG_FIELD and not _starts_a_row(rest, delimiter))
    ):
        return None
    if _starts_a_row(rest, delimiter):
        raise _several()
    numbers = [found for field in before if (found := _number(field))]
    is_length = numbers == [str(count)]
    return [(number, fields[index]), *rest], numbers[0] if numbers and not is_length else ""


def _starts_a_row(lines: Lines, delimiter: str) -> bool:
    return any(_moves_field(_fields(line, delimiter)) for _, line in lines[:1])


def _words(field: str) -> list[str]:
    return re.findall(r"\w+", field)


def _moves_field(fields: list[str]) -> int | None:
    """The one field that holds moves, where the others are only numbers and words."""
    holding = [
        index
        for index, field in enumerate(fields)
        if not _FIGURE.fullmatch(field) and any(map(is_move, _words(field)))
    ]
    if len(fields) < 2 or len(holding) != 1 or sum(map(is_move, _words(fields[holding[0]]))) < 2:
        return None
    return holding[0]


def _number(field: str) -> str:
    match = re.fullmatch(r'(?:"?(?:\{"|deal|game|#)+"?:? ?#?)?([0-9]{1,10})', field, re.IGNORECASE)
    return match[1] if match else ""


def _several() -> Unreadable:
    return Unreadable(_("That table holds more than one solution. Paste one at a time."))


def _without_counting(lines: Lines) -> Lines:
    """Less a count down the margin."""
    counted = 0
    for _index, line in lines:
        match = _COUNT.match(line)
        counted += bool(match and int(match[1]) == counted + 1)
    if counted >= max(3, len(lines) - 3):
        return [(number, _COUNT.sub("", line)) for number, line in lines]
    return lines
