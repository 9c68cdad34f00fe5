"""Where every card lies, and what may lie on what."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cache

from game.engine.cards import DECK, Card, is_red, make_card, rank_of, suit_of
from game.engine.piles import (
    CELL_INDEX,
    CELLS,
    COLUMN_INDEX,
    COLUMNS,
    FOUNDATION_INDEX,
    FOUNDATIONS,
    Pile,
)
from game.engine.rules import Build, EmptyColumn, Rules


@cache
def _parents(build: Build, base: int) -> tuple[tuple[Card, ...], ...]:
    def of(card: Card) -> tuple[Card, ...]:
        if (rank_of(card) + 1) % 13 == base:
            return ()
        above = (make_card(rank_of(card) + 1, suit) for suit in range(4))
        if build is Build.SUIT:
            return tuple(other for other in above if suit_of(other) == suit_of(card))
        return tuple(other for other in above if is_red(other) != is_red(card))

    return tuple(of(card) for card in DECK)


@dataclass(frozen=True, slots=True)
class Position:
    rules: Rules
    columns: tuple[tuple[Card, ...], ...]  # deepest card first
    cells: tuple[Card | None, ...]
    home: tuple[int, ...] = (0, 0, 0, 0)  # cards on each suit's foundation
    base: int = 0  # the rank that foundations start from

    @property
    def is_won(self) -> bool:
        return sum(self.home) == 52

    @property
    def parents(self) -> tuple[tuple[Card, ...], ...]:
        """For each card, the cards that it may be put on in a column."""
        return _parents(self.rules.build, self.base)

    @property
    def column_piles(self) -> tuple[Pile, ...]:
        return COLUMNS[: len(self.columns)]

    @property
    def cell_piles(self) -> tuple[Pile, ...]:
        return CELLS[: len(self.cells)]

    @property
    def piles(self) -> tuple[Pile, ...]:
        return self.cell_piles + FOUNDATIONS + self.column_piles

    @property
    def shape(self) -> Hashable:
        """Equal for positions that differ only in the order of their columns and cells."""
        return frozenset(self.columns), frozenset(self.cells), self.home

    def cards(self, pile: Pile) -> tuple[Card, ...]:
        if pile in COLUMN_INDEX:
            return self.columns[COLUMN_INDEX[pile]]
        if pile in CELL_INDEX:
            card = self.cells[CELL_INDEX[pile]]
            return () if card is None else (card,)
        suit = FOUNDATION_INDEX[pile]
        return tuple(make_card(self.base + step, suit) for step in range(self.home[suit]))

    def locate(self, card: Card) -> tuple[Pile, int]:
        """The card's pile, and how many cards it and those on it make."""
        for pile in self.piles:
            cards = self.cards(pile)
            if card in cards:
                return pile, len(cards) - cards.index(card)
        raise ValueError(f"Card {card} is not in this position.")

    def height(self, card: Card) -> int:
        """How many cards lie under this one on its foundation."""
        return (rank_of(card) - self.base) % 13

    def is_home(self, card: Card) -> bool:
        return self.height(card) < self.home[suit_of(card)]

    def fits_home(self, card: Card) -> bool:
        return self.height(card) == self.home[suit_of(card)]

    def next_home(self, suit: int) -> Card | None:
        return None if self.home[suit] == 13 else make_card(self.base + self.home[suit], suit)

    def may_start_column(self, card: Card) -> bool:
        return self.rules.empty_column is EmptyColumn.ANY or self.height(card) == 12

    def run_length(self, cards: tuple[Card, ...]) -> int:
        """How many cards at the exposed end of a pile are built on one another."""
        parents = self.parents
        length = min(1, len(cards))
        while length < len(cards) and cards[-length - 1] in parents[cards[-length]]:
            length += 1
        return length

    def run_limit(self, *, to_empty_column: bool) -> int:
        spare_columns = max(0, self.columns.count(()) - to_empty_column)
        return self.rules.longest_run(self.cells.count(None), spare_columns)
