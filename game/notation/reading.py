"""Reading a board as people write it. What can't be settled is asked, never guessed."""

from dataclasses import dataclass

from game.engine.cards import Card
from game.engine.position import Position
from game.engine.rules import Rules
from game.notation import structured, tokens
from game.notation.census import count_in_words, take_census
from game.notation.errors import Unreadable
from game.notation.parts import Layout as Layout
from game.notation.parts import sort_lines
from game.notation.tableau import readings_of
from game.notation.text import plain_text

MAX_BOARD = 20_000  # bytes or characters; a board is about 200


class AmbiguousLayout(Unreadable):
    def __init__(self, readings: dict[Layout, Position]) -> None:
        super().__init__("These lines could be rows or columns, and nothing in them says which.")
        self.readings = readings


@dataclass(frozen=True)
class Reading:
    position: Position
    notes: tuple[str, ...]  # what was assumed


def read_board(source: str | bytes, rules: Rules, layout: Layout | None = None) -> Reading:
    text = structured.as_lines(plain_text(source, "board", MAX_BOARD), rules.columns)
    parts = sort_lines(tokens.lines_of(text), rules)
    if not any(line.cards for line in parts.lines) and not parts.tops:
        raise Unreadable("No cards were found. Write a line for each column: 4C 2C 9C 8C QS 4S 2H.")
    cells = _fit_cells(parts.cells, rules)
    in_play = {*cells, *(card for line in parts.lines for card in line.cards)}
    tops = parts.tops and [
        top for top in parts.tops if top not in in_play or top not in parts.zeros
    ]
    options = readings_of(parts, rules, layout)
    readings = {}
    for way, (columns, notes) in options.items():
        position, assumed = take_census(rules, columns, cells, tops)
        readings[way] = Reading(position, (*parts.notes, *notes, *assumed))
    if len({reading.position for reading in readings.values()}) > 1:
        raise AmbiguousLayout({way: reading.position for way, reading in readings.items()})
    return next(iter(readings.values()))


def _fit_cells(cells: list[Card | None], rules: Rules) -> list[Card | None]:
    held: list[Card | None] = [card for card in cells if card is not None]
    if len(held) > rules.cells:
        raise Unreadable(
            f"There are {count_in_words(len(held))} cards in cells, "
            f"and {rules.name} has {count_in_words(rules.cells)}."
        )
    if any(card is not None for card in cells[rules.cells :]):
        cells = held
    return (cells + [None] * rules.cells)[: rules.cells]
