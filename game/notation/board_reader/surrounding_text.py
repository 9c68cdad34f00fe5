"""What stands around a board and is no part of it: titles, and the moves that follow."""

import re
from collections.abc import Sequence
from itertools import dropwhile, pairwise

from game.engine.cards import DECK, RANK_NAMES
from game.engine.rules import Rules
from game.engine.words import gettext as _
from game.notation.board_reader.deck_check import count_faults
from game.notation.board_reader.tokens import TOP_KINDS, Kind, Line, cards_on
from game.notation.card_spellings import SYMBOLS, cards_in, is_half_a_card
from game.notation.errors import quoted
from game.notation.moves import is_move

_MOVE_IN_WORDS = re.compile(r"\w.* (?:(?:to|onto|on) \S.*|out|home)\W*", re.IGNORECASE)
_ONE_ARROW = re.compile(r"[^>→]+[>→][^>→]+")
_PLAIN_WORD = re.compile(rf"[Aa][sdh]|(?i:{'|'.join(RANK_NAMES)})s")  # that spells a card too
_ENOUGH_MOVES = 3  # fewer could be slips in the last column


def cited(line: Line) -> dict[str, object]:
    """For a message that quotes the line."""
    return {"line": line.number, "text": quoted(line.written.strip())}


def without_titles(lines: Sequence[Line], rules: Rules) -> tuple[list[Line], list[Line]]:
    """The board's lines, and the titles that could be cards.

    Titles stand above or below the tableau. Within it, only a marked remark is let pass.
    """
    prose = {line for line in lines if _is_prose(line)}
    tableau = [n for n, line in enumerate(lines) if line not in prose and _is_of_tableau(line)]
    within = range(tableau[0], tableau[-1]) if tableau else range(0)
    is_whole = len(set(cards_on(lines))) == len(DECK)
    # `Cells:` and `Foundations:` side by side, with nothing after either.
    captions = {a.number for a, b in pairwise(lines) if a.number == b.number}
    captions -= {line.number for line in lines if line.tokens}
    kept, titles = [], []
    for index, line in enumerate(lines):
        if line in prose and line.written.lstrip().startswith(("#", "//")):
            continue
        if (line in prose and index not in within) or (
            index < within.start and _is_short_title(line, rules, is_whole=is_whole)
        ):
            titles.append(line)
        elif line.number not in captions and (line.cards or line.kind is not Kind.MOVES):
            kept.append(line)
    return kept, [line for line in titles if line.cards or _could_be_card(line.words[0])]


def fault_in_titles(titles: Sequence[Line], board: Sequence[Line]) -> str:
    """With no foundations given, a card that only a title holds would pass as home."""
    on_board = set(cards_on(board))
    if not on_board or any(line.kind is Kind.FOUNDATIONS for line in board):
        return ""
    for line in titles:
        if any(c not in on_board and not _PLAIN_WORD.fullmatch(w) for c, w in line.cards.items()):
            return _(
                # Translators: text is that line of the board, in quotation marks. Keep “Cells:” and
                # “Foundations:” in English: we recognise only those.
                "Line %(line)s, %(text)s, has cards that are nowhere else. Write them after "
                "“Cells:” or “Foundations:”, or start the line with # if it's a remark."
            ) % cited(line)
    return ""


def not_a_card(line: Line) -> str:
    """Why a line of the board that has words can't be read."""
    word = next(entry for entry in line.entries if isinstance(entry, str))
    if _moves_on(line) >= _ENOUGH_MOVES:
        fault = _("Line %(line)s holds moves. The board comes first, and they go under it.")
    elif _has_unknown_label(line):
        word = word.upper()
        fault = _(
            # Translators: text is in quotation marks. Keep Cells, Foundations, Column and Row in
            # English: we recognise only those. You may add their meanings in brackets.
            "We don't know the label %(text)s on line %(line)s. "
            "Use Cells, Foundations, Column or Row."
        )
    else:
        # Translators: text is what the player typed, in quotation marks.
        fault = _("%(text)s on line %(line)s isn't a card.")
    return fault % {"line": line.number, "text": quoted(word)}


def _is_of_tableau(line: Line) -> bool:
    return bool(line.cards) and line.kind not in TOP_KINDS


def _is_prose(line: Line) -> bool:
    """As opposed to cards with a slip among them."""
    if not line.words or ":" in line.label or (line.is_labelled and line.cards):
        return False
    if _has_unknown_label(line) or ("#" in line.text and not line.cards):
        return not line.cards  # `By: me`, but not `Spare: 2H`
    return sum(not _could_be_card(word) for word in line.words) >= max(1, len(cards_on([line])))


def _is_short_title(line: Line, rules: Rules, *, is_whole: bool) -> bool:
    """A deal's bare number, `Cells: 4`, or any word such as `MS 24` above a whole deck."""
    if line.cards or line.place or not line.words:
        return False
    if is_whole and any(word.isalpha() for word in line.words):
        return True
    counts = {Kind.CELLS: (rules.cells, 4), Kind.COLUMN: (rules.columns,)}.get(line.kind, ())
    is_count = line.words[0] in map(str, counts) if line.is_labelled else line.words[0].isdigit()
    return is_count and len(line.tokens) == 1


def _has_unknown_label(line: Line) -> bool:
    label, colon, _rest = line.text.partition(":")
    return bool(colon) and line.kind is not Kind.FOUNDATIONS and line.words[0] in label.lower()


def _could_be_card(word: str) -> bool:
    """Whether a word is a slip away from a card."""
    if len(word) <= 2 or any(map(is_half_a_card, word.split())):
        return True
    if word.isdigit() or len(word) > 40:
        return False
    if any(char.isdigit() or char in SYMBOLS for char in word):
        return True
    return any(cards_in(word[:cut] + word[cut + 1 :]) for cut in range(len(word)))


def end_of_board(lines: Sequence[Line], rules: Rules) -> int:
    """The index of the first line of moves, or of a second board. Else the number of lines."""
    tableau = (n for n, line in enumerate(lines) if _is_of_tableau(line) and not _is_prose(line))
    first = next(tableau, len(lines))
    has_foundations = any(line.kind is Kind.FOUNDATIONS for line in lines[:first])
    endings = {Kind.MOVES, Kind.FOUNDATIONS} if has_foundations else {Kind.MOVES}
    moves, cards = [_moves_on(line) for line in lines], 0
    for index, line in enumerate(lines[first + 1 :], first + 1):
        kinds = {each.kind for each in lines[index : index + 2] if each.number == line.number}
        if kinds & endings or (moves[index] and sum(moves[index:]) >= _ENOUGH_MOVES):
            return index
        may_end = cards <= len(DECK) and (moves[index] or _could_be_moves(line))
        if may_end and _follows_a_board(lines, index, rules):
            return index
        cards += len(line.cards)
    return len(lines)


def _follows_a_board(lines: Sequence[Line], index: int, rules: Rules) -> bool:
    """Short of a full deck, a last column could pass for moves, so they must stand apart."""
    line, above = lines[index], lines[index - 1]
    board = [each for each in lines[:index] if not _is_prose(each)]
    given = [each for each in board if each.kind is Kind.FOUNDATIONS]
    in_play = cards_on([each for each in board if each.kind is not Kind.FOUNDATIONS])
    if len(set(cards_on(board))) == len(DECK):
        return True
    faults = count_faults(rules, in_play, cards_on(given) if given else None)
    is_certain = has_moves(lines[index + 1 : index + 2] or [line])
    # With no foundations given, cards that seem to be home could be this line's.
    fits = not given and line.cards and not count_faults(rules, [*in_play, *line.cards], None)
    if line.is_labelled or ((faults or fits) and not is_certain):
        return False
    has_room = sum(bool(each.cards and not each.kind) for each in board) < rules.columns
    is_lone = len(line.tokens) == 1 and not has_moves(lines[index + 1 : index + 2])
    if is_lone and has_room and (faults or not given) and above.tokens and not above.is_labelled:
        return False  # likelier a slip in the last column
    last_cards = next(each.cards for each in reversed(board) if each.cards)
    return (
        (above.is_labelled and above.kind not in TOP_KINDS)
        or (not above.tokens and index > rules.columns)
        or (line.written.islower() and all(map(str.isupper, last_cards.values())))
    )


def has_moves(lines: Sequence[Line]) -> bool:
    return any(line.kind is Kind.MOVES or _moves_on(line) for line in lines)


def are_moves(lines: Sequence[Line]) -> bool:
    """Whether the lines start with moves, and not with a board."""
    filled = [line for line in lines if line.entries or line.kind]
    filled = list(dropwhile(lambda line: _is_prose(line) and not has_moves([line]), filled))
    if not filled or has_moves(filled[:1]):
        return bool(filled)
    first = filled[:_ENOUGH_MOVES] if has_moves(filled[:_ENOUGH_MOVES]) else filled
    return all(_could_be_moves(line) or has_moves([line]) for line in first)


def _moves_on(line: Line) -> int:
    """How many moves a line holds that can't be taken for cards."""
    if not line.tokens or line.kind or line.label.strip() == ":":
        return 0
    if 0 < len(cards_on([line])) <= 2 and len(line.text) < 80:
        if line.words and _MOVE_IN_WORDS.fullmatch(line.text.strip()):
            return _ENOUGH_MOVES
        if not line.is_labelled and _ONE_ARROW.fullmatch(line.text):
            return 1
    words = re.findall(r"\w+", line.text)
    if words == [str(number + 1) for number in range(len(words))]:
        return 0  # the columns' numbers
    return sum(map(is_move, line.words)) if 3 * sum(map(is_move, words)) > 2 * len(words) else 0


def _could_be_moves(line: Line) -> bool:
    """`4c 4d` may be cards or moves. `kc` is a move too, but far likelier a king."""
    if line.kind or ":" in line.label:
        return False
    words = re.findall(r"\w+", line.text)
    return bool(words) and all(is_move(word) and word[0] not in "kK" for word in words)
