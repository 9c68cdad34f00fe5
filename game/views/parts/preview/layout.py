"""Where each card lies in a picture, and where its face lies on the sheet of artwork."""

from typing import NamedTuple

from game.engine.cards import CODES
from game.engine.piles import FOUNDATIONS, is_home
from game.engine.position import Position

WIDTH, HEIGHT = 1200, 630
PANEL = 290  # the site's name stands to the left of the cards
MARGIN = 20
CENTRE = (PANEL + WIDTH) / 2
ROOM_ACROSS, ROOM_DOWN = WIDTH - PANEL - 2 * MARGIN, HEIGHT - 2 * MARGIN
CARD_WIDTHS = (96, 76, 64, 56)
CELL = "cell"
FACES = (*CODES, CELL, *FOUNDATIONS)
SHEET_COLUMNS = 12
SHEET_ROWS = -(-len(FACES) // SHEET_COLUMNS)

# In card widths.
CARD_HEIGHT = 1.4
PITCH = 1.11  # from one pile to the next
GAP = 0.2  # under the cells and foundations
BETWEEN_HALVES = 0.3  # where their rules differ
STRIP = 0.45  # what shows of a covered card


class Placed(NamedTuple):
    face: str
    left: int
    top: int
    width: int


def card_height(width: int) -> int:
    return round(width * CARD_HEIGHT)


def box_on_sheet(face: str, width: int) -> tuple[int, int, int, int]:
    """The sheet has the backdrop, and under it a grid of faces for each width."""
    row, column = divmod(FACES.index(face), SHEET_COLUMNS)
    rows_above = sum(SHEET_ROWS * card_height(other) for other in CARD_WIDTHS if other > width)
    left, top = column * width, HEIGHT + rows_above + row * card_height(width)
    return left, top, left + width, top + card_height(width)


def lay_out(position: Position) -> list[Placed]:
    """The faces in the order to draw them, as large as they fit."""
    top_piles, columns = position.cell_piles + position.foundation_piles, position.columns
    rules = position.rules.column_rules
    gaps = [BETWEEN_HALVES * (rule != rules[0]) for rule in rules]
    across = _across(len(columns)) + gaps[-1]
    covered = max(1, max(map(len, columns)) - 1)
    down = 2 * CARD_HEIGHT + GAP + covered * STRIP
    width = _widest(min(ROOM_ACROSS / across, ROOM_DOWN / down))
    top_width = _widest(min(ROOM_ACROSS / _across(len(top_piles)), width))
    head = top_width * CARD_HEIGHT + width * GAP
    # A pasted position can have a column too long for even the smallest cards.
    strip = min(width * STRIP, (ROOM_DOWN - head - width * CARD_HEIGHT) / covered)
    top = (HEIGHT - head - covered * strip - width * CARD_HEIGHT) / 2
    columns_across = across * width
    spare = max(0, columns_across - _across(len(top_piles)) * top_width)

    placed = []
    left = CENTRE - (_across(len(top_piles)) * top_width + spare) / 2
    for index, pile in enumerate(top_piles):
        is_foundation, cards = is_home(pile), position.cards(pile)
        vacant = pile if is_foundation else CELL
        x = left + index * PITCH * top_width + (spare if is_foundation else 0)
        placed.append(Placed(CODES[cards[-1]] if cards else vacant, int(x), int(top), top_width))
    for index, column in enumerate(columns):
        x = CENTRE - columns_across / 2 + (index * PITCH + gaps[index]) * width
        for depth, card in enumerate(column):
            placed.append(Placed(CODES[card], int(x), int(top + head + depth * strip), width))
    return placed


def _across(piles: int) -> float:
    return (piles - 1) * PITCH + 1


def _widest(room: float) -> int:
    return next((width for width in CARD_WIDTHS if width <= room), CARD_WIDTHS[-1])
