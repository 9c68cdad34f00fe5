"""A deal's number in place of a board, perhaps with moves after it."""

import re
from contextlib import suppress

from game.engine.dealing import numbered_deal
from game.engine.games import NAMED
from game.engine.rules import Rules
from game.engine.words import gettext as _
from game.notation.board_reader import surrounding_text, tokens
from game.notation.board_reader.candidates import Layout
from game.notation.errors import Unreadable
from game.notation.numbers import read_deal_number
from game.notation.reading import MAX_BOARD, Reading, pasted_text, read_board

_BEFORE_MOVES = re.compile(r"\s*(.{0,39}?[0-9])[ \t,;:]*(?:\n|[ \t](?=[0-9][a-h]\b))")


def deal_named(source: str | bytes) -> tuple[int | None, str]:
    """The number and the moves after it, if the text names a deal and not its cards."""
    text = pasted_text(source)
    if head := _BEFORE_MOVES.match(text):
        with suppress(Unreadable):
            number, rest = read_deal_number(head[1]), text[head.end() :]
            if surrounding_text.are_moves(tokens.lines_of(rest[:MAX_BOARD])):
                return number, rest
    if len(text) < 40 and re.search(r"(?:^|[\s#])[0-9][0-9,.]*\s*$", text):
        return read_deal_number(text), ""
    return None, ""


def read_deal_or_board(
    source: str | bytes, rules: Rules, layout: Layout | None
) -> tuple[int | None, Reading]:
    number, rest = deal_named(source)
    if number:
        notes = _on_another_game(pasted_text(source).removesuffix(rest), rules)
        return number, Reading(numbered_deal(rules, number), notes, rest=rest)
    return None, read_board(source, rules, layout)


def _on_another_game(title: str, rules: Rules) -> tuple[str, ...]:
    """Only a note, since “FreeCell #617” is also what people call that shuffle in any game."""
    words = title.lower().replace("\u2019", "'")
    named = max((game.name for game in NAMED if game.name.lower() in words), key=len, default="")
    if named in ("", rules.name):
        return ()
    # Translators: Both are games' names, such as FreeCell.
    note = _("You wrote %(named)s, but this is played as %(game)s, the game that was chosen.")
    return (note % {"named": named, "game": rules.name},)
