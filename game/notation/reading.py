"""Reading a board as people write it. What can't be settled is asked, never guessed.

`_read` makes tokens, sets aside the surrounding text, has the readers offer candidates and keeps
the likeliest. `_judge` puts those through the deck check, then names a fault, asks, or accepts.
"""

from dataclasses import dataclass, replace

from game.engine.cards import CODES, DECK, Card, rank_of
from game.engine.piles import CELLS
from game.engine.position import Position
from game.engine.rules import FoundationRule, Rules
from game.engine.turns import is_safe
from game.engine.words import count_in_words, listed, ngettext, paragraph
from game.engine.words import gettext as _
from game.notation.board_reader import choosing, deck_check, json_boards, layouts, surrounding_text
from game.notation.board_reader.candidates import Candidate, Draft, Layout
from game.notation.board_reader.plausibility import is_a_deal_less_one_card, overlong_column
from game.notation.board_reader.sections import Sections, sections_of
from game.notation.board_reader.tokens import Line, lines_of
from game.notation.boards import write_board
from game.notation.card_spellings import RANK_WORDS
from game.notation.errors import Unreadable, Unsettled
from game.notation.solution_reader.solutions import FC_SOLVE, MAX_SOLUTION, moves_among_positions
from game.notation.text import plain_text, too_long

MAX_BOARD = 20_000  # characters; a board is about 200
MAX_PASTE = MAX_SOLUTION  # a board with the moves that follow it


@dataclass(frozen=True)
class Reading:
    position: Position
    notes: tuple[str, ...]  # what was assumed
    cells_shown: int | None = None  # filled or empty, where the text shows them all
    rest: str = ""  # the moves that came with the board


class AmbiguousLayout(Unreadable):
    def __init__(self, readings: dict[Layout, Position]) -> None:
        super().__init__(
            _("These lines could be rows or columns, and nothing in them says which.")
            if Layout.COLUMNS in readings
            else _("The first line could be a row of the columns, or the cells and foundations.")
        )
        self.readings = readings


class Unlikely(Unsettled):
    """The board stands only on an assumption that play makes unlikely."""

    def __init__(self, question: str, reading: Reading) -> None:
        super().__init__(question)
        self.position = reading.position
        self.in_full = write_board(reading.position) + reading.rest  # which assumes nothing


class TooManyCells(Unreadable):
    def __init__(self, count: int, rules: Rules) -> None:
        message = ngettext(
            # Translators: cells is how many cells the game has.
            "There is %(count)s card in cells, and %(game)s has %(cells)s.",
            "There are %(count)s cards in cells, and %(game)s has %(cells)s.",
            count,
        )
        counts = {"count": count_in_words(count), "cells": count_in_words(rules.cells)}
        super().__init__(message % {"game": rules.name, **counts})
        self.count = count


@dataclass(frozen=True)
class _Paste:
    rules: Rules
    sections: Sections
    candidates: list[Candidate]  # the likeliest, a layout each
    rest: str
    note: str

    @property
    def typed(self) -> dict[Card, str]:
        lines = (*self.sections.top, *self.sections.tableau)
        return {card: typed for line in lines for card, typed in line.cards.items()}


def read_board(source: str | bytes, rules: Rules, layout: Layout | None = None) -> Reading:
    return _judge(_read(source, rules, layout))


def read_draft(source: str | bytes, rules: Rules, layout: Layout | None = None) -> Draft:
    """The best placing of what was written, however incomplete or mistyped."""
    paste = _read(source, rules, layout)
    try:
        _judge(paste)
    except AmbiguousLayout:
        raise
    except Unreadable:
        lines = (*paste.sections.top, *paste.sections.tableau)
        if source.strip() and not any(line.entries or line.label for line in lines):
            raise  # it is only prose
    return _draft(paste, paste.candidates[0])


def pasted_text(source: str | bytes) -> str:
    return plain_text(source, "board", MAX_PASTE if len(source) <= MAX_PASTE else MAX_BOARD)


def _read(source: str | bytes, rules: Rules, layout: Layout | None) -> _Paste:
    text = pasted_text(source)
    if len(text) <= MAX_BOARD:
        text = json_boards.as_lines(text, rules.columns)
    lines = lines_of(text[:MAX_BOARD])
    end = surrounding_text.end_of_board(lines, rules)
    rest, note = _after_the_board(text, lines[end:])
    sections = sections_of(lines[:end], rules)
    offered = layouts.offer(sections, rules)
    candidates = choosing.likeliest(offered, sections, rules, layout)
    return _Paste(rules, sections, candidates, rest, note)


def _after_the_board(text: str, lines: list[Line]) -> tuple[str, str]:
    """The moves that follow it, or a note on what does."""
    if not lines:
        if len(text) > MAX_BOARD:
            raise too_long("board", MAX_BOARD)
        return "", ""
    after = text.split("\n", lines[0].number - 1)[-1]
    if FC_SOLVE in text:
        return moves_among_positions(after), ""
    if surrounding_text.has_moves(lines) or surrounding_text.are_moves(lines[:1]):
        return after, ""
    note = _("A second board starts on line %(line)s, and wasn't read.")
    return "", note % {"line": lines[0].number}


def _judge(paste: _Paste) -> Reading:
    first, *others = paste.candidates
    try:
        readings = {each.layout: _checked(paste, each) for each in paste.candidates}
    except Unreadable as fault:
        # The draft is of the first, and once mended there it would pass for what was meant.
        ways = [each.layout for each in paste.candidates]
        if Layout.COLUMNS in ways and any(each.columns != first.columns for each in others):
            fault.add(
                _("We took each line for a column. If they are rows, mend it in the text.")
                if first.layout is Layout.COLUMNS
                else _("We took each line for a row. If they are columns, mend it in the text.")
            )
        raise
    if len({reading.position for reading in readings.values()}) > 1:
        raise AmbiguousLayout({way: reading.position for way, reading in readings.items()})
    reading = readings[first.layout]
    if first.hides_empties and paste.rules.right_half:
        question = _("Which columns are empty? In %(game)s it matters, so mark each with a dash.")
        raise Unsettled(question % {"game": paste.rules.name})
    # A card that may safely go home makes the same game from either place.
    if doubted := [card for card in sorted(first.doubted) if not is_safe(reading.position, card)]:
        doubt = ngettext(
            # Translators: cards is such as "2H" or "2H and 3S".
            "On line %(line)s, %(cards)s could be home or in a cell.",
            "On line %(line)s, %(cards)s could be home or in a cell.",
            len(doubted),
        )
        names = listed([paste.typed[card] for card in doubted])
        raise _for_want_of_labels(doubt % {"line": first.top.row, "cards": names})
    if question := _unlikely_assumption(paste, first, reading.position):
        raise Unlikely(question, reading)
    return reading


def _for_want_of_labels(doubt: str) -> Unsettled:
    advice = _(
        # Translators: Keep “Cells:” and “Foundations:” in English: we recognise only those.
        "Write the cells on a line marked “Cells:”, and the rest on one marked “Foundations:”."
    )
    return Unsettled(paragraph(doubt, advice))


def _draft(paste: _Paste, candidate: Candidate) -> Draft:
    top, room = candidate.top, paste.rules.cells
    overflows = any(entry is not None for entry in top.cells[room:])
    cells = top.held if overflows else top.cells[:room]
    cells += (None,) * (room - len(cells))
    if paste.rules.foundation is FoundationRule.OWN_SUIT:
        return Draft(candidate.columns, cells, top.tops, rest=paste.rest)
    stacks = top.stacks + ((),) * (4 - len(top.stacks))
    return Draft(candidate.columns, cells, None, stacks, paste.rest)


def _checked(paste: _Paste, candidate: Candidate) -> Reading:
    """The candidate as a board. Raises at its first fault."""
    rules, sections = paste.rules, paste.sections
    top, draft = candidate.top, _draft(paste, candidate)
    if sections.fault:
        raise Unreadable(sections.fault)
    if not any(draft.columns) and not draft.tops and not any(draft.stacks):
        raise Unreadable(
            # Translators: Keep the cards as they are. Their letters are the English suits'.
            _("No cards were found. Write a line for each column: 4C 2C 9C 8C QS 4S 2H.")
        )
    # A doubled card or a misread top row is the likelier cause, and the deck check names it.
    is_slip = len(set(top.held)) <= rules.cells or (top.row and top.faults)
    if len(top.held) > (len(CELLS) if is_slip else rules.cells):
        raise TooManyCells(len(top.held), rules)
    if draft.stacks and candidate.doubted and not top.faults:
        doubt = _("The cells could be at either end of line %(line)s.")
        raise _for_want_of_labels(doubt % {"line": top.row})
    problem, count = next(iter(candidate.problems), ""), sum(candidate.shape)
    if problem and count > deck_check.FAR_TOO_MANY:
        raise Unreadable(problem)
    if problem and draft.tops is None and count == len(DECK) - 1:
        draft = replace(draft, tops=())  # a lost ace broke the rows, and shouldn't pass as home
    # Translators: text is that line of the board, in quotation marks.
    taken = _("Line %(line)s, %(text)s, was taken for a title.")
    titles = [taken % surrounding_text.cited(title) for title in sections.titles[:3]]
    try:
        position, assumed = deck_check.position_of(draft, rules, paste.typed)
    except Unreadable as fault:
        fault.add(problem, top.note, *titles[:1])
        raise
    if problem:
        raise Unreadable(paragraph(problem, top.note))
    notes = [*sections.notes, paste.note, *candidate.notes, top.note]
    notes += [assumed, *titles] if assumed else []
    return Reading(position, tuple(filter(None, notes)), top.cells_shown, paste.rest)


def _unlikely_assumption(paste: _Paste, candidate: Candidate, position: Position) -> str:
    """Where columns were assumed empty or cards home, and play could hardly have led there."""
    column = overlong_column(position)
    too_deep = _("Column %(number)s is longer than play could make it.")
    cause = too_deep % {"number": column} if column else ""
    if cause and candidate.lacks_columns:
        question = _(
            "Are the other columns really empty? "
            "Give each column its own line, and mark an empty one with a dash."
        )
        return paragraph(cause, question)
    if not (assumed := _assumed_home(candidate, position)):
        return ""
    if is_a_deal_less_one_card(position):
        cause = _("This looks like a new deal with a card missing.")
    lacks_a_line = candidate.layout is Layout.COLUMNS and candidate.lacks_columns
    for title in paste.sections.titles if lacks_a_line or not paste.sections.top else ():
        if RANK_WORDS.get(" ".join(title.words)) in {rank_of(card) for card in assumed}:
            # Translators: text is that line of the board, in quotation marks.
            cause = _("Line %(line)s, %(text)s, could be a card that lost its suit.")
            cause %= surrounding_text.cited(title)
    return cause and paragraph(cause, _ask_if_home(assumed, position))


def _ask_if_home(cards: list[Card], position: Position) -> str:
    names = [CODES[card] for card in cards]
    question = ngettext(
        # Translators: cards is such as "AH" or "AH and 2S".
        "Is %(cards)s home, and not left out?",
        "Are %(cards)s home, and not left out?",
        len(names),
    )
    if position.stacks:
        advice = _("If so, give each foundation its base too.")
    else:
        # Translators: Keep “Foundations:” in English: we recognise only that.
        advice = _("If so, add the line “Foundations: %(cards)s”.") % {"cards": " ".join(names)}
    return paragraph(question % {"cards": listed(names)}, advice)


def _assumed_home(candidate: Candidate, position: Position) -> list[Card]:
    """For each foundation, the highest card that only its absence puts there."""
    if position.stacks:
        pairs = zip(candidate.top.stacks, position.stacks, strict=True)
        return [whole[-2] for given, whole in pairs if len(given) == 1 < len(whole)]
    piles = map(position.cards, position.foundation_piles)
    return [pile[-1] for pile in piles if pile and candidate.top.tops is None]
