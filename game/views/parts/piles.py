"""The piles' markup. Every move renders it, so it is built here and not card by card in a
template, which is slower. It holds no text from users."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from game.engine.card_names import card_labels
from game.engine.cards import CODES, RANKS, Card
from game.engine.moves import Move, moved_card
from game.engine.names import pile_names
from game.engine.obvious import by_preference
from game.engine.piles import COLUMN_INDEX, FOUNDATIONS, NUMBERED_FOUNDATIONS, Pile
from game.engine.position import Position
from game.engine.rules import EmptyColumn, FoundationRule
from game.engine.sentences import fill
from game.engine.words import for_each_language
from game.wording.pile_words import counted_labels, labels
from game.wording.rulebook import column_caption

_FACES = [f'<svg><use href="#{code}"/></svg>' for code in CODES]
_INDEXES = [rank.replace("T", "10") for rank in RANKS]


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
    """For each card that can be lifted, the piles that it can go to, the most obvious first.

    Each is one character, so `h` stands for all the foundations that would take the card.
    """
    places = {card: "" for card in position.cells if card is not None}
    for pile, column in zip(position.column_piles, position.columns, strict=True):
        places |= dict.fromkeys(column[len(column) - position.run_length(column, pile) :], "")
    for move in by_preference(position, list(moves)):
        card, place = moved_card(position, move), move.target[0]
        if place not in places[card]:
            places[card] += place
    return places


def render_piles(
    position: Position, marks: Marks | None = None, places: dict[Card, str] | None = None
) -> SafeString:
    """With `places` the cards are buttons; without, a picture."""
    marks, headings = marks or Marks(), _headings()
    extras, language, playable = _extras(marks, places or {}), get_language(), places is not None

    def group(name: str, piles: tuple[Pile, ...]) -> str:
        inside = "".join(
            _pile(position, pile, marks.piles.get(pile), extras, language, playable=playable)
            for pile in piles
        )
        return f'<div class="{name}" role="group" aria-label="{headings[name]}">{inside}</div>'

    return mark_safe(
        f'<div class="{" ".join(_layout_classes(position))}" dir="ltr">'
        + group("cells", position.cell_piles)
        + group("foundations", position.foundation_piles)
        + _halves(position)
        + group("columns", position.column_piles)
        + "</div>"
    )


@for_each_language
def _headings() -> dict[str, str]:
    return {"cells": _("Cells"), "foundations": _("Foundations"), "columns": _("Columns")}


def _layout_classes(position: Position) -> Iterator[str]:
    rules = position.rules
    yield f"piles columns-{rules.columns} cells-{rules.cells}"
    if rules.cells + 4 > max(rules.columns, 9):  # too many for one row on a phone
        yield "crowded"
    if rules.foundation is FoundationRule.ANY_SUIT:
        yield "numbered"
    if rules.empty_column is EmptyColumn.NONE:
        yield "no-refill"
    if rules.right_half:
        yield "halved"


def _halves(position: Position) -> str:
    """A panel behind each half of the columns, where they differ."""
    if not position.rules.right_half:
        return ""
    each = dict.fromkeys(position.rules.column_rules)
    return f'<div class="halves">{"".join(f"<p>{column_caption(rule)}</p>" for rule in each)}</div>'


def _starter(position: Position, pile: Pile) -> int | None:
    """The one rank that may start a column, if it is so."""
    is_choosy = (
        pile in COLUMN_INDEX and position.rule_of(pile).empty_column is EmptyColumn.LAST_RANK
    )
    return position.base - 1 if is_choosy else None


def _sign(position: Position, pile: Pile) -> str:
    """How a pile shows what it takes."""
    if pile in FOUNDATIONS:
        return f'<svg class="emblem"><use href="#emblem-{pile[1]}"/></svg>'
    if pile in NUMBERED_FOUNDATIONS:
        return f'<span class="need" aria-hidden="true">{_need(position, pile)}</span>'
    if (rank := _starter(position, pile)) is not None:
        return f'<span class="starter" aria-hidden="true">{_INDEXES[rank]}</span>'
    return ""


def _need(position: Position, foundation: Pile) -> str:
    rank = position.next_rank(foundation)
    if rank is None:
        return f"<b>{labels()['full']}</b>"
    to_go = fill(counted_labels()["to_go"], count=13 - len(position.cards(foundation)))
    return f"<span>{fill(labels()['next_rank'], index=_INDEXES[rank])}</span> {to_go}"


def _holdings(position: Position, foundation: Pile) -> str:
    rank, held = position.next_rank(foundation), position.cards(foundation)
    needs = "" if rank is None else RANKS[rank]
    return f' data-holds="{" ".join(CODES[card] for card in held)}" data-needs="{needs}"'


def _spoken_need(position: Position, foundation: Pile) -> str:
    cards, rank = position.cards(foundation), position.next_rank(foundation)
    top, to_go = CODES[cards[-1]], 13 - len(cards)
    if rank is None:
        return fill(labels()["card_on_full"], label=top, pile=foundation)
    sentence = counted_labels()["card_on_needy"]
    return fill(sentence, label=top, pile=foundation, rank=RANKS[rank], count=to_go)


# A move changes only a few piles, so the rest are remembered. The language is there as a key.
@lru_cache(maxsize=4096)
def _spoken_cards(_language: str, pile: Pile, cards: tuple[Card, ...]) -> list[str]:
    names, where, length = card_labels(), pile_names()[pile], len(cards)
    label = labels()["card_in_column" if pile in COLUMN_INDEX else "card_in_pile"]
    return [
        label % {"label": names[card], "pile": where, "depth": depth, "length": length}
        for depth, card in enumerate(cards, 1)
    ]


@for_each_language
def _spoken_vacancy(pile: Pile, starter: int | None) -> str:
    if starter is None:
        return fill(labels()["vacant"], pile_label=pile)
    return fill(labels()["vacant_for_rank"], pile_label=pile, rank=RANKS[starter])


def _extras(marks: Marks, places: dict[Card, str]) -> dict[Card, str]:
    """The attributes that some cards have besides their names."""
    found = {card: f' class="{names}"' for card, names in marks.cards.items()}
    for card, piles in places.items():
        found[card] = f'{found.get(card, "")} data-to="{piles}"'
    return found


def _pile(
    position: Position,
    pile: Pile,
    mark: str | None,
    extras: dict[Card, str],
    language: str,
    *,
    playable: bool,
) -> str:
    cards = position.cards(pile) if pile in COLUMN_INDEX else position.cards(pile)[-1:]
    attributes = f' class="{mark}"' if mark else ""
    parts = [_sign(position, pile)]
    if pile in NUMBERED_FOUNDATIONS:
        spoken, attributes = [_spoken_need(position, pile)], _holdings(position, pile) + attributes
    else:
        spoken = _spoken_cards(language, pile, cards)
    for card, label in zip(cards, spoken, strict=True):
        code = CODES[card]
        named = f'data-card="{code}"{extras.get(card, "")} aria-label="{label}"'
        parts.append(_item(code, named, _FACES[card], playable))
    if not cards:
        label = _spoken_vacancy(pile, _starter(position, pile))
        parts.append(_item(pile, f'class="slot" aria-label="{label}"', "", playable))
    return f'<div data-pile="{pile}"{attributes}>{"".join(parts)}</div>'


def _item(value: str, attributes: str, face: str, playable: bool) -> str:
    if playable:
        return f'<button name="pick" value="{value}" {attributes}>{face}</button>'
    return f'<span role="img" {attributes}>{face}</span>'
