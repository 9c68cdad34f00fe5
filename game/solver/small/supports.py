"""Positions to and from keys of supports. See game.solver.kernel.small.supports."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import numpy as np

from game.engine.cards import DECK, Card
from game.engine.moves import Move
from game.engine.piles import COLUMNS, HOME, Pile
from game.engine.position import Position
from game.engine.rules import Lift, Rules
from game.engine.turns import dependants
from game.solver.kernel.records import Array, Record
from game.solver.kernel.small import supports
from game.solver.kernel.small.records import BY_SUPPORTS, CELL, PARENT, TABLE
from game.solver.small.weights import Weights

FAST = Weights(8, 10, 2, 2, (3, 3), (4, 4), (8, 2))
SHORT = Weights(16, 25, 0, 5, (9, 4), (24, 13), (17, 5))


def _bits(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def _halves(rules: Rules) -> tuple[tuple[Pile, ...], tuple[Pile, ...]]:
    left = rules.column_rules.count(rules.column_rules[0])
    return COLUMNS[:left], COLUMNS[left : rules.columns]


@cache
def _tables(rules: Rules) -> dict[str, Array]:
    """The rules, as the engine tells them."""
    blank = Position(rules, (), ())
    ends = COLUMNS[0], COLUMNS[rules.columns - 1]
    tables = {
        "needed_by": [_bits(dependants(blank, card)) for card in DECK],
        "parents": [_bits(parents) for end in ends for parents in blank.parents_in(end)],
        "starters": [_bits(c for c in DECK if blank.may_start_column(c, end)) for end in ends],
        "lifts_any": [_lifts_any(blank.rule_of(end).lift) for end in ends],
        "half_columns": [len(half) for half in _halves(rules)],
        "longest_run": [rules.longest_run(*divmod(room, 11)) for room in range(11 * 11)],
    }
    return {name: np.array(values, np.int64) for name, values in tables.items()}


def _lifts_any(lift: Lift) -> bool:
    match lift:
        case Lift.RUN:
            return False
        case Lift.ANY:
            return True


def _by_height(position: Position) -> dict[Pile, list[Card]]:
    piles = position.column_piles + position.cell_piles
    return {
        pile: [(card - 4 * position.base) % 52 for card in position.cards(pile)] for pile in piles
    }


def load(work: Record, position: Position) -> None:
    work["keyed_by"], work["cells"] = BY_SUPPORTS, position.rules.cells
    for name, table in _tables(position.rules).items():
        work[name] = table
    left, right = _halves(position.rules)
    support_of, dealt_on = {}, work["dealt_on"]
    for pile, cards in _by_height(position).items():
        if cards:
            support_of[cards[0]] = TABLE if pile in left else TABLE + 1 if pile in right else CELL
        for under, card in pairwise(cards):
            suits = card + 4 ^ under
            support_of[card] = PARENT + suits if suits < 3 else supports.DEALT
            dealt_on[card] = under
    key = [0, 0, 0]
    for card, support in support_of.items():
        word, place = divmod(card, supports.CARDS_IN_A_WORD)
        key[word] |= support - supports.HOME << 3 * place
    work["start"] = key


def moves_of(position: Position, line: list[int]) -> list[Move]:
    blank, piles = Position(position.rules, (), ()), _by_height(position)
    pile_of = {card: pile for pile, cards in piles.items() for card in cards}
    spaces = dict(enumerate((position.cell_piles, *_halves(position.rules)), CELL))
    moves = []
    for code in line:
        card, support = code >> 6, code & 63
        source = pile_of[card]
        depth = piles[source].index(card)
        piles[source], lifted = piles[source][:depth], piles[source][depth:]
        if support == supports.HOME:
            moves.append(Move(source, HOME))
            continue
        if support in spaces:
            target = next(pile for pile in spaces[support] if not piles[pile])
            needs_count = len(lifted) > 1
        else:
            under = card + 4 ^ support - PARENT
            target = pile_of[under]
            needs_count = any(under in blank.parents_in(target)[other] for other in lifted[1:])
        piles[target] += lifted
        pile_of |= dict.fromkeys(lifted, target)
        moves.append(Move(source, target, len(lifted) if needs_count else 0))
    return moves
