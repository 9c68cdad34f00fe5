"""A move in a sentence of its own, with cards as their faces show them: Q♦, J♠."""

from enum import Enum, auto

from game.engine.building import built_length
from game.engine.cards import DECK, RANKS, rank_of, suit_of
from game.engine.moves import Move, moved_card
from game.engine.names import pile_names
from game.engine.piles import COLUMN_INDEX, is_home
from game.engine.position import Position
from game.engine.words import count_in_words, listed, ngettext
from game.engine.words import gettext as _

FACES = tuple(RANKS[rank_of(card)].replace("T", "10") + "♣♦♥♠"[suit_of(card)] for card in DECK)


class _Place(Enum):
    HOME = auto()
    NAMED_FOUNDATION = auto()
    CARD = auto()
    CELL = auto()
    COLUMN = auto()
    NAMED_COLUMN = auto()


def as_advice(position: Position, move: Move) -> str:
    sentences = {
        # Translators: In all sentences about a move, cards is the direct object: "Q♦",
        # "Q♦ and J♠" or "the run from Q♦ to 9♠". Home is the foundations.
        _Place.HOME: _("Send %(cards)s home."),
        # Translators: cards is such as "Q♦"; pile is such as "foundation 2".
        _Place.NAMED_FOUNDATION: _("Send %(cards)s home to %(pile)s."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠"; face is such as "K♠".
        _Place.CARD: _("Move %(cards)s onto %(face)s."),
        # Translators: cards is such as "Q♦".
        _Place.CELL: _("Move %(cards)s to a cell."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠".
        _Place.COLUMN: _("Move %(cards)s to an empty column."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠"; number is the column's.
        _Place.NAMED_COLUMN: _("Move %(cards)s to empty column %(number)s."),
    }
    return _filled(sentences, position, move)


def as_better(position: Position, move: Move) -> str:
    sentences = {
        # Translators: What should have been played. cards is such as "Q♦".
        _Place.HOME: _("Better: send %(cards)s home."),
        # Translators: cards is such as "Q♦"; pile is such as "foundation 2".
        _Place.NAMED_FOUNDATION: _("Better: send %(cards)s home to %(pile)s."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠"; face is such as "K♠".
        _Place.CARD: _("Better: move %(cards)s onto %(face)s."),
        # Translators: cards is such as "Q♦".
        _Place.CELL: _("Better: move %(cards)s to a cell."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠".
        _Place.COLUMN: _("Better: move %(cards)s to an empty column."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠"; number is the column's.
        _Place.NAMED_COLUMN: _("Better: move %(cards)s to empty column %(number)s."),
    }
    return _filled(sentences, position, move)


def as_misstep(position: Position, move: Move) -> str:
    sentences = {
        # Translators: The move that lost a game, or its shortest win. It may be anyone's game,
        # so don't say "you". cards is such as "Q♦".
        _Place.HOME: _("The misstep was sending %(cards)s home."),
        # Translators: cards is such as "Q♦"; pile is such as "foundation 2".
        _Place.NAMED_FOUNDATION: _("The misstep was sending %(cards)s home to %(pile)s."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠"; face is such as "K♠".
        _Place.CARD: _("The misstep was moving %(cards)s onto %(face)s."),
        # Translators: cards is such as "Q♦".
        _Place.CELL: _("The misstep was moving %(cards)s to a cell."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠".
        _Place.COLUMN: _("The misstep was moving %(cards)s to an empty column."),
        # Translators: cards is such as "Q♦" or "the run from Q♦ to 9♠"; number is the column's.
        _Place.NAMED_COLUMN: _("The misstep was moving %(cards)s to empty column %(number)s."),
    }
    return _filled(sentences, position, move)


def _filled(sentences: dict[_Place, str], position: Position, move: Move) -> str:
    place, facts = _place(position, move)
    return sentences[place] % {"cards": _cards(position, move), **facts}


def _cards(position: Position, move: Move) -> str:
    cards = position.cards(move.source)[-move.size :]
    faces = [FACES[card] for card in cards]
    if len(faces) <= 2:
        return listed(faces)
    if built_length(cards, position.parents_in(move.source)) == len(cards):
        # Translators: Always the direct object of "move". first and last are such as "Q♦".
        return _("the run from %(first)s to %(last)s") % {"first": faces[0], "last": faces[-1]}
    others = len(faces) - 1
    return ngettext(
        # Translators: Always the direct object of "move". face is such as "Q♦".
        "%(face)s and the %(count)s card on it",
        "%(face)s and the %(count)s cards on it",
        others,
    ) % {"face": faces[0], "count": count_in_words(others)}


def _place(position: Position, move: Move) -> tuple[_Place, dict[str, object]]:
    """The pile is named only where another of its kind would be a different move."""
    if is_home(move.target):
        if len(position.homes_for(moved_card(position, move))) > 1:
            return _Place.NAMED_FOUNDATION, {"pile": pile_names()[move.target]}
        return _Place.HOME, {}
    if under := position.cards(move.target):
        return _Place.CARD, {"face": FACES[under[-1]]}
    if move.target not in COLUMN_INDEX:
        return _Place.CELL, {}
    if position.rules.right_half:
        return _Place.NAMED_COLUMN, {"number": COLUMN_INDEX[move.target] + 1}
    return _Place.COLUMN, {}
