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
    rf"\([^()]{{0,200}}\)|{_DEAL.pattern}|\battempt:? ?[0-9]+|(?<!\S)[0-9]{{1,4}}[.):](?=\s+\w)"
    r"|\b(?:moves?|solution):|//.*|^\s*#(?![0-9]).*",
    re.IGNORECASE,
)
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
    for number, line in enumerate(text.split("\n"), 1):
        if match := _IN_WORDS.match(line):
            moves.append(_from_words(match))
        # fc-solve writes moves in lower case, and in upper case cards that look like them.
        elif line and not _BOARD_LINE.match(line) and not (by_fc_solve and line.isupper()):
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


def _moves_on(line: str, number: int) -> list[Move]:
    words = _WORD.findall(_NOT_MOVES.sub(" ", line))
    others = [word for word in words if not is_move(word)]
    moves = [word for word in words if is_move(word)]
    if len(others) >= len(moves) and not _is_mistyped(others):
        return []  # a title
    if others:
        raise Unreadable(f"{quoted(others[0])} on line {number} isn't a move.")
    return [read_move(word) for word in moves[: MAX_MOVES + 1]]


def _is_mistyped(words: list[str]) -> bool:
    """Whether these look like attempts at moves, which must not be passed over as a title."""
    return bool(words) and all(re.fullmatch(r"[0-9][a-z]|[a-z][0-9]|\w\wv\w*", w) for w in words)
