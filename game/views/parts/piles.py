"""The piles' markup. Every move renders it, so it is built here and not card by card in a
template, which is slower. It holds no text from users."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from django.utils.safestring import SafeString, mark_safe

from game.engine.cards import CODES, NAMES, Card
from game.engine.moves import Move, moved_card
from game.engine.obvious import by_preference
from game.engine.piles import FOUNDATIONS, PILE_NAMES, Pile, is_home
from game.engine.position import Position

_FACES = [f'<svg><use href="#{code}"/></svg>' for code in CODES]
_NAMES = [name.capitalize() for name in NAMES]


@dataclass(slots=True)
class Marks:
    """What to point out on a board."""

    cards: dict[Card, str] = field(default_factory=dict)
    piles: dict[Pile, str] = field(default_factory=dict)

    def add_card(self, card: Card, name: str) -> None:
        self.cards[card] = f"{self.cards.get(card, '')} {name}".strip()

    def add_move(self, position: Position, move: Move, card_mark: str, pile_mark: str) -> None:
        for card in position.cards(move.source)[-move.size :]:
            self.add_card(card, card_mark)
        self.piles[move.target] = pile_mark


def destinations(position: Position, moves: Iterable[Move]) -> dict[Card, str]:
    """For each card that heads a run, the piles that it can go to, the most obvious first."""
    places = {card: "" for card in position.cells if card is not None}
    for column in position.columns:
        places |= dict.fromkeys(column[len(column) - position.run_length(column) :], "")
    for move in by_preference(position, list(moves)):
        places[moved_card(position, move)] += move.target[0]
    return places


def render_piles(
    position: Position, marks: Marks | None = None, places: dict[Card, str] | None = None
) -> SafeString:
    """With `places` the cards are buttons; without, a picture."""
    marks = marks or Marks()

    def group(name: str, piles: tuple[Pile, ...]) -> str:
        inside = "".join([_pile(position, pile, marks, places) for pile in piles])
        return f'<div class="{name}" role="group" aria-label="{name.title()}">{inside}</div>'

    columns, cells = len(position.columns), len(position.cells)
    crowded = " crowded" if cells + 4 > max(columns, 9) else ""  # too many for one row on a phone
    return mark_safe(
        f'<div class="piles columns-{columns} cells-{cells}{crowded}">'
        + group("cells", position.cell_piles)
        + group("foundations", FOUNDATIONS)
        + group("columns", position.column_piles)
        + "</div>"
    )


def _pile(position: Position, pile: Pile, marks: Marks, places: dict[Card, str] | None) -> str:
    cards = position.cards(pile)
    where = PILE_NAMES[pile]
    parts = []
    if is_home(pile):
        cards = cards[-1:]
        parts.append(f'<svg class="emblem"><use href="#emblem-{pile[1]}"/></svg>')
    for depth, card in enumerate(cards, 1):
        label = f"{_NAMES[card]}, {where}"
        if pile.isdigit():
            label += f", {depth} of {len(cards)}"
        extra = f' class="{marks.cards[card]}"' if card in marks.cards else ""
        if places and card in places:
            extra += f' data-to="{places[card]}"'
        code = CODES[card]
        attributes = f'data-card="{code}"{extra} aria-label="{label}"'
        parts.append(_item(code, attributes, _FACES[card], playable=places is not None))
    if not cards:
        attributes = f'class="slot" aria-label="{where.capitalize()}, empty"'
        parts.append(_item(pile, attributes, "", playable=places is not None))
    mark = f' class="{marks.piles[pile]}"' if pile in marks.piles else ""
    return f'<div data-pile="{pile}"{mark}>{"".join(parts)}</div>'


def _item(value: str, attributes: str, face: str, *, playable: bool) -> str:
    if playable:
        return f'<button name="pick" value="{value}" {attributes}>{face}</button>'
    return f'<span role="img" {attributes}>{face}</span>'
