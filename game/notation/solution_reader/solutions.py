"""Finding the moves in a solution as people and programs write it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.given_moves import GivenMove, GivenMoves, Wording
from game.engine.moves import Move
from game.engine.piles import CELLS, COLUMNS, HOME
from game.engine.position import Position
from game.engine.verifying import verify
from game.engine.words import gettext as _
from game.engine.words import in_digits
from game.notation.card_spellings import GLYPHS, SYMBOLS
from game.notation.errors import Unreadable, quoted
from game.notation.moves import is_move, read_move
from game.notation.solution_reader.card_moves import (
    card_moves_in,
    holds_a_card_move,
    strange_word,
    tries_a_card_move,
)
from game.notation.solution_reader.move_tables import Lines, headed_by_deal, out_of_table
from game.notation.text import plain_text

MAX_SOLUTION = 200_000  # bytes or characters: room for fc-solve printing each position
MAX_MOVES = 3_000
LITERAL = "(no automatic moves)"
FC_SOLVE = "-=-=-=-"  # starts its output

_FC_SOLVE_SUMMARY = ("This game is", "Total number of", "This scan", "I could not", "Iterations")
_BOARD_LINE = re.compile(
    r"\s*(?:foundation(?:s| [1-4])?:|freecells?:|:(?:\s+(?:10|[2-9atjqk])[cdhs])*\s*$)",
    re.IGNORECASE,
)
_IN_WORDS = re.compile(
    r"Move (?:a card|([0-9]{1,2}) cards) from (stack|freecell) ([0-9]) "
    r"to (?:(stack|freecell) ([0-9])\b|the foundations)"
)
_DEAL = re.compile(
    r"(?:(?<!foundation )#|\b(?:game|deal) ?#?) ?([0-9][0-9,]{0,12}\b)", re.IGNORECASE
)
_COMMENT = re.compile(r"//.*|(?:(?<=\b\w\w)|(?<=v\w)) +# .*")
# Numbers in titles look like moves, so they go first, with remarks and the numbering of moves.
_NOT_MOVES = re.compile(
    rf"\([^()]{{0,200}}\)|{_DEAL.pattern}|\battempt:? ?[0-9]+|#(?![0-9]).*"
    r"|\b[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}\b|\b[0-9]{1,4} moves\b|\bby twos\b"
    r'|\b(?:move|step) [0-9]{1,4}:|\b(?:moves?|solution)(?: (?:for|to|of)\b|"?:)',
    re.IGNORECASE,
)
_NUMBERING = re.compile(rf"(?<!\S)([0-9]{{1,4}})[.):](?=\s*[\w{SYMBOLS}{GLYPHS}])")
_WORD = re.compile(rf"\b\w(?:->|[-→])(?:[hH][1-4]|\w)\b|[\w{SYMBOLS}{GLYPHS}]+")
_ATTEMPTED_MOVE = re.compile(
    rf"(?![0-9](?:st|nd|rd|th))[0-9][a-z]{{1,2}}|[a-z][0-9][a-z]?|\w\wv[0-9]\w*|\w[hf][0-9]"
    rf"|\w{{0,2}}[{SYMBOLS}{GLYPHS}]\w{{0,2}}",
    re.IGNORECASE,
)
_LINES_A_MOVE = 3  # at most: itself, a rule and a remark
_SAMPLE = 40  # lines that decide whether moves name piles or cards


class Solution(NamedTuple):
    moves: list[GivenMove]
    deal_number: str  # as its title or its table gives it, if it does


@dataclass
class _Line:
    number: int
    moves: list[tuple[GivenMove, str]] = field(default_factory=list)  # each as typed too
    rest: list[str] = field(default_factory=list)  # the words after them


def read_solution(source: str | bytes, start: Position | None = None) -> Solution:
    """Knowing where the moves start tells that deal's number from a move that looks like it."""
    text = plain_text(source, "solution", MAX_SOLUTION)
    said = _what_is_said(text)
    _within_limit(len(said) // _LINES_A_MOVE)
    rows, listed_deal = out_of_table(said)
    rows = [(number, _without_titles(line)) for number, line in rows]
    title = _DEAL.search("\n".join(line for _, line in said))

    def solution(rows: Lines, figures: list[str]) -> Solution:
        deal = figures[0] if figures else title[1].rstrip(",") if title else ""
        return Solution(_moves_in(rows, figures, is_literal=LITERAL in text.lower()), deal)

    if listed_deal or not start or not (ways := headed_by_deal(rows, start)):
        return solution(rows, [listed_deal] if listed_deal else [])
    readings = [solution(*ways[0])]
    for way in ways[1:]:
        with suppress(Unreadable):
            readings.append(solution(*way))
    return max(readings, key=lambda reading: _progress(start, reading))


def _progress(start: Position, solution: Solution) -> tuple[bool, int]:
    result = verify(start, solution.moves)
    return result.position.is_won, len(result.moves)


def _moves_in(rows: Lines, figures: list[str], *, is_literal: bool) -> GivenMoves:
    lines = _by_cards(rows) if _names_cards(rows) else _by_piles(rows)
    found = [move for line in lines for move in line.moves]
    if not found:
        _by_cards(rows[:_SAMPLE])  # names the fault, if a line tried to move a card
        raise Unreadable(
            # Translators: Keep 3a 32 4h.
            _("No moves were found. Write each as source then destination: 3a 32 4h.")
        )
    moves, typed = zip(*found, strict=True)
    meanings = (
        # Translators: An item in the list after "Not read as moves:". text is such as “24”.
        _("%(text)s, the deal's number"),
        # Translators: An item in the list after "Not read as moves:". text is such as “24”.
        _("%(text)s, the count of moves"),
    )
    named = [
        meaning % {"text": quoted(figure)}
        for figure, meaning in zip(figures, meanings, strict=False)
        if is_move(figure)
    ]
    return GivenMoves(moves, Wording(typed, (*named, *_remarks(lines)), is_literal=is_literal))


def moves_among_positions(output: str) -> str:
    """What is left of fc-solve's output without its positions. It prints moves only if asked."""
    said = (line for _, line in _what_is_said(f"{FC_SOLVE}\n{output}"))
    return "\n".join(line for line in said if _WORD.search(line))


def _what_is_said(text: str) -> Lines:
    """The lines, less blanks, comments, boards and a bare number as title."""
    lines = list(enumerate(_COMMENT.sub("", text).split("\n"), 1))
    lines = [(n, line) for n, line in lines if line.strip() and not _BOARD_LINE.match(line)]
    if FC_SOLVE in text:
        # It writes moves in lower case, and in upper case cards that look like them.
        return [
            (n, line)
            for n, line in lines
            if not line.isupper() and not line.startswith(_FC_SOLVE_SUMMARY)
        ]
    if len(lines) > 1 and lines[0][1].strip(" \t:").isdigit() and len(lines[1][1].split()) > 4:
        del lines[0]
    return lines


def _without_titles(line: str) -> str:
    kept = _NOT_MOVES.sub(" ", line).strip()
    if line.lstrip().startswith("#") and sum(map(_is_pile_move, _WORD.findall(kept))) < 8:
        return ""
    # Unless it counts on, "32." among moves is one of them, at the end of a sentence.
    numbers = [int(number) for number in _NUMBERING.findall(kept)]
    is_numbered = _NUMBERING.match(kept) or (numbers[1:] and numbers[1] == numbers[0] + 1)
    return _NUMBERING.sub(" ", kept).strip() if is_numbered else kept


def _names_cards(rows: Lines) -> bool:
    """`6D 7C` is one move or two, so the lines that can be read only one way decide."""
    votes = 0
    for _number, text in [row for row in rows if row[1]][:_SAMPLE]:
        start = text[:200]
        by_piles = [_is_pile_move(word) for word in _WORD.findall(start)]
        if not any(by_piles[:1]):
            votes += holds_a_card_move(start)
        elif not (named := card_moves_in(start)[0]):
            votes -= all(by_piles[:2]) or not tries_a_card_move(start.split()[0])
        else:
            votes += not all(by_piles[:2]) or bool(re.search(r"[>→]", named[0][1]))
    return votes > 0


def _by_cards(rows: Lines) -> list[_Line]:
    lines, count = [], 0
    for number, text in rows:
        moves, rest = card_moves_in(text)
        if rest and (moves or tries_a_card_move(rest)):
            if word := strange_word(rest):
                # Translators: text is what the player typed, in quotation marks.
                fault = _("%(text)s on line %(line)s isn't a card or a place.")
            else:
                fault = _(
                    # Translators: text is what the player typed, in quotation marks. Keep the three
                    # examples in English: we recognise only that.
                    "%(text)s on line %(line)s isn't a move. "
                    "Write the card, then where it goes: 6D to 7C, JD to cell or AS home."
                )
            raise Unreadable(fault % {"text": quoted(word or rest), "line": number})
        lines.append(_Line(number, [*moves], rest.split()))
        count = _within_limit(count + len(moves))
    return lines


def _by_piles(rows: Lines) -> list[_Line]:
    lines, count = [], 0
    for number, text in rows:
        line, words = _Line(number), _WORD.findall(text)
        if match := _IN_WORDS.match(text):
            line.moves.append((_from_words(match), match[0]))
            words = _WORD.findall(text[match.end() :])
        leading = next((n for n, word in enumerate(words) if not _is_pile_move(word)), len(words))
        count = _within_limit(count + len(line.moves) + leading)
        line.moves += [(read_move(_closed_up(word)), word) for word in words[:leading]]
        line.rest = words[leading:]
        if line.rest and (named := _card_move_among(words, leading)):
            fault = _(
                # Translators: text is a move that the player typed, in quotation marks.
                "%(text)s on line %(line)s names a card, where other moves name piles. "
                "Keep to one kind."
            )
            raise Unreadable(fault % {"text": quoted(named), "line": number})
        if _hides_moves(line):
            raise _not_a_move(line)
        lines.append(line)
    return lines


def _card_move_among(words: list[str], leading: int) -> str:
    """One that starts with the last of the leading moves, or that is the whole line."""
    named, rest = card_moves_in(" ".join(words[max(leading - 1, 0) :][:20]))
    return named[0][1] if named and (leading or not rest) else ""


def _hides_moves(line: _Line) -> bool:
    """Whether the words after a line's moves are too like moves to be a title or a remark."""
    # Numbers alone prove little, since titles have them too.
    moves = sum(map(_is_pile_move, line.rest))
    return moves >= max(len(line.rest) / 2, 1 if line.moves else 2) or any(
        _ATTEMPTED_MOVE.fullmatch(word) for word in line.rest
    )


def _remarks(lines: list[_Line]) -> tuple[str, ...]:
    """The words that follow the first move. Among the moves, few of them are taken on trust."""
    holding = [index for index, line in enumerate(lines) if line.moves]
    first, last = holding[0], holding[-1]
    for line in lines[first:last]:
        if len(line.rest) == 1 or not all(word.isalpha() for word in line.rest):
            raise _not_a_move(line)
    # A stray number may be a mistyped move, or show that numbers before it were no moves at all.
    only_numbers = all(typed.isdigit() for line in lines for _, typed in line.moves)
    for line in lines[last:]:
        if re.fullmatch(r"[0-9]{1,3}", " ".join(line.rest)) or (
            only_numbers and line.moves and any(map(str.isdigit, line.rest))
        ):
            raise _not_a_move(line)
    slips = [line for line in lines[:first] if _could_be_a_slip(line.rest)]
    remarked = slips + [line for line in lines[first:] if line.rest]
    # Translators: An item in the list after "Not read as moves:". text is in quotation marks.
    remark = _("%(text)s on line %(line)s")
    return tuple(
        remark % {"text": quoted(" ".join(line.rest)), "line": line.number} for line in remarked
    )


def _could_be_a_slip(words: list[str]) -> bool:
    """Above the first move, where any other words are a title."""
    if len(words) == 1:
        return len(words[0]) == 2
    return len(words) > 2 and words[0].lower() == "move"


def _not_a_move(line: _Line) -> Unreadable:
    fault = _(
        # Translators: text is what the player typed, in quotation marks. Say round brackets.
        "%(text)s on line %(line)s isn't a move. Mend it, or put it in (brackets) if it's a remark."
    )
    return Unreadable(fault % {"text": quoted(line.rest[0]), "line": line.number})


def _within_limit(count: int) -> int:
    if count > MAX_MOVES:
        # Translators: most is 3,000.
        fault = _("That solution is too long: the limit is %(most)s moves.")
        raise Unreadable(fault % {"most": in_digits(MAX_MOVES)})
    return count


def _closed_up(word: str) -> str:
    return word if word.isalnum() else word[0] + word[1:].lstrip("->→")


def _is_pile_move(word: str) -> bool:
    # Two letters that make a word, such as "be" or "Ed", are never a legal move.
    word = _closed_up(word)
    return is_move(word) and not (word.isalpha() and word[1] not in "hHfF")


def _from_words(match: re.Match[str]) -> Move:
    size, source_kind, source, target_kind, target = match.groups()
    piles = {"stack": COLUMNS, "freecell": CELLS}
    destination = piles[target_kind][int(target)] if target_kind else HOME
    return Move(piles[source_kind][int(source)], destination, int(size or 1))
