"""Finding the moves in a solution as people and fc-solve write it."""

import re
from typing import NamedTuple

from game.engine.moves import Move
from game.engine.piles import CELLS, COLUMNS, HOME
from game.notation.errors import Unreadable, quoted
from game.notation.moves import is_move, read_move
from game.notation.text import plain_text

MAX_SOLUTION = 200_000  # bytes or characters: room for fc-solve printing each position
MAX_MOVES = 3_000

_WORD = re.compile(r"\w+")
_FC_SOLVE = "-=-=-=-"
_BOARD_LINE = re.compile(r"\s*(?::|foundations?:|freecells?:)", re.IGNORECASE)
_DEAL = re.compile(r"(?:#|\b(?:game|deal) ?#?) ?([0-9][0-9,]{0,12}\b)", re.IGNORECASE)
# Numbers in titles look like moves, so they go first, with remarks and the numbering of moves.
_NOT_MOVES = re.compile(
    rf"\([^()]{{0,200}}\)|{_DEAL.pattern}|\battempt:? ?[0-9]+|//.*|#(?![0-9]).*"
    r"|\b[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}\b|\b[0-9]{1,4} moves\b|\bmove [0-9]{1,4}:"
    r"|(?<!\S)[0-9]{1,4}[.):](?=\s*\w)|\b(?:moves?|solution)(?: (?:for|to|of)\b|:)",
    re.IGNORECASE,
)
_HYPHENATED = re.compile(r"\b(\w)(?:-|->|→)(\w)\b")
_ATTEMPTED_MOVE = re.compile(r"[0-9][a-z]{1,2}|[a-z][0-9][a-z]?|\w\wv[0-9]\w*", re.IGNORECASE)
_IN_WORDS = re.compile(
    r"Move (?:a card|([0-9]{1,2}) cards) from (stack|freecell) ([0-9]) "
    r"to (?:(stack|freecell) ([0-9])\b|the foundations)"
)


class Solution(NamedTuple):
    moves: list[Move]
    deal_number: str  # as its title gives it, if it does


def read_solution(source: str | bytes) -> Solution:
    text = plain_text(source, "solution", MAX_SOLUTION)
    by_fc_solve = _FC_SOLVE in text
    moves: list[Move] = []
    for number, line in _without_counting(text.split("\n")):
        if match := _IN_WORDS.match(line):
            moves.append(_from_words(match))
        # fc-solve writes moves in lower case, and in upper case cards that look like them.
        elif not _BOARD_LINE.match(line) and not (by_fc_solve and line.isupper()):
            moves += _moves_on(line, number)
        if len(moves) > MAX_MOVES:
            raise Unreadable(f"That solution is too long: the limit is {MAX_MOVES:,} moves.")
    if not moves:
        raise Unreadable("No moves were found. Write each as source then destination: 3a 32 4h.")
    title = _DEAL.search(text)
    return Solution(moves, title[1].rstrip(",") if title else "")


def _from_words(match: re.Match[str]) -> Move:
    size, source_kind, source, target_kind, target = match.groups()
    piles = {"stack": COLUMNS, "freecell": CELLS}
    destination = piles[target_kind][int(target)] if target_kind else HOME
    return Move(piles[source_kind][int(source)], destination, int(size or 1))


def _without_counting(lines: list[str]) -> list[tuple[int, str]]:
    """The lines that say something, less a bare number as title or a count down the margin."""
    kept = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if len(kept) > 1 and kept[0][1].strip(" \t:").isdigit() and len(kept[1][1].split()) > 4:
        del kept[0]
    counted = 0
    for _, line in kept:
        counted += line.split(None, 1)[0] == str(counted + 1) and len(line.split(None, 1)) > 1
    if counted >= max(3, len(kept) - 3):
        return [(number, re.sub(r"^\s*[0-9]+\s", "", line)) for number, line in kept]
    return kept


def _moves_on(line: str, number: int) -> list[Move]:
    words = _WORD.findall(_HYPHENATED.sub(r"\1\2", _NOT_MOVES.sub(" ", line)))
    # Two letters that make a word, such as "be" or "Ed", are never a legal move.
    kinds = [is_move(word) and not (word.isalpha() and word[1] not in "hH") for word in words]
    leading = kinds.index(False) if False in kinds else len(words)
    rest = words[leading:]
    if line.lstrip().startswith("#") and sum(kinds) < 8:
        return []
    is_among_moves = sum(kinds[leading:]) >= max(len(rest) / 2, 1 if leading else 2)
    if rest and (
        is_among_moves or (_ATTEMPTED_MOVE.fullmatch(rest[0]) and (leading or not rest[1:]))
    ):
        raise Unreadable(f"{quoted(rest[0])} on line {number} isn't a move.")
    # What follows the moves is a remark, and a line that starts with none is a title.
    return [read_move(word) for word in words[: min(leading, MAX_MOVES + 1)]]
