"""Moves in a few words, with cards as their faces show them: "Move Q♦ and J♠ onto K♠"."""

from game.engine.cards import DECK, RANKS, rank_of, suit_of
from game.engine.moves import Move
from game.engine.piles import COLUMN_INDEX, is_home
from game.engine.position import Position

FACES = tuple(RANKS[rank_of(card)].replace("T", "10") + "♣♦♥♠"[suit_of(card)] for card in DECK)
_NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


def counted(number: int, noun: str) -> str:
    """Such as "two moves"."""
    amount = _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"
    return f"{amount} {noun}{'' if number == 1 else 's'}"


def as_advice(position: Position, move: Move) -> str:
    verb = "Send" if is_home(move.target) else "Move"
    return f"{verb} {_cards(position, move)} {_place(position, move)}"


def as_past(position: Position, move: Move) -> str:
    return f"{_cards(position, move)} went {_place(position, move)}"


def _cards(position: Position, move: Move) -> str:
    faces = [FACES[card] for card in position.cards(move.source)[-move.size :]]
    return " and ".join(faces) if len(faces) <= 2 else f"the run from {faces[0]} to {faces[-1]}"


def _place(position: Position, move: Move) -> str:
    if is_home(move.target):
        return "home"
    if under := position.cards(move.target):
        return f"onto {FACES[under[-1]]}"
    return "to an empty column" if move.target in COLUMN_INDEX else "to a cell"
