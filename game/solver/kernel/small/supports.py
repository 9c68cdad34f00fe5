"""Foundations by suit, and columns whose rules come as tables, one for each half.

The key gives each card three bits for its support: home, a cell, the table in either half, one
of three parents, or the card that it started on. A mover is a card, numbered by height.
"""

from game.solver.kernel.jit import inner
from game.solver.kernel.records import Record
from game.solver.kernel.small.records import CELL, DEPTH, PARENT, TABLE, offer

# A support is the target that puts a card there, counted from HOME.
HOME = CELL - 1
DEALT = PARENT + 3
CARDS_IN_A_WORD = 21
NO_CARD = -1


@inner
def play(w: Record, move: int) -> None:
    card, support = move >> 6, (move & 63) - HOME
    word, shift = card // CARDS_IN_A_WORD, card % CARDS_IN_A_WORD * 3
    w.key[word] = w.key[word] & ~(7 << shift) | support << shift


@inner
def _lay_out(w: Record) -> None:
    for card in range(52):
        w.above[card] = NO_CARD
    piles = at_home = 0
    for card in range(52):
        support = HOME + (w.key[card // CARDS_IN_A_WORD] >> card % CARDS_IN_A_WORD * 3 & 7)
        if support == HOME:
            at_home |= 1 << card
        elif support == DEALT:
            w.above[w.dealt_on[card]] = card
        elif support >= PARENT:
            w.above[card + 4 ^ support - PARENT] = card
        else:
            w.footing[piles], w.stack[piles * DEPTH] = support, card
            piles += 1
    w.piles, w.at_home = piles, at_home
    for pile in range(piles):
        length, card = 0, w.stack[pile * DEPTH]
        while card != NO_CARD:
            w.stack[pile * DEPTH + length] = card
            length, card = length + 1, w.above[card]
        w.length[pile] = length


@inner
def _next_home(w: Record) -> int:
    return int((w.at_home << 4 | 15) & ~w.at_home)


@inner
def _send_safe_cards(w: Record) -> None:
    pile = 0
    while pile < w.piles:
        if w.length[pile]:
            card = w.stack[pile * DEPTH + w.length[pile] - 1]
            if _next_home(w) >> card & 1 and not w.needed_by[card] & ~w.at_home:
                w.length[pile] -= 1
                w.at_home |= 1 << card
                w.sent[w.sent_count] = card << 6 | HOME
                w.sent_count += 1
                play(w, card << 6 | HOME)
                pile = -1
        pile += 1


@inner
def arrive(w: Record) -> int:
    """Lay out the key's position, send its safe cards home, and score it."""
    _lay_out(w)
    _send_safe_cards(w)
    w.free_cells = w.cells
    for half in range(2):
        w.free_columns[half], w.exposed[half] = w.half_columns[half], 0
    weights, next_home, score = w.weights, _next_home(w), 0
    for pile in range(w.piles):
        length, half = w.length[pile], w.footing[pile] - TABLE
        if length and w.footing[pile] == CELL:
            w.free_cells -= 1
            score += weights.not_home + weights.cell
        elif length:
            w.free_columns[half] -= 1
            score += weights.not_home * length + weights.column[half]
            lowest = under = w.stack[pile * DEPTH]
            for depth in range(1, length):
                card = w.stack[pile * DEPTH + depth]
                score += weights.covers_next * (next_home >> under & 1) * (length - depth)
                score += weights.covers_lower[half] * (card >> 2 > lowest >> 2)
                score += weights.off_parent[half] * (~w.parents[half * 52 + card] >> under & 1)
                lowest, under = min(lowest, card), card
            w.exposed[half] |= 1 << under
    return score


@inner
def _list_landings(w: Record, card: int, size: int, own_top: int) -> None:
    """`size` is what the lifted cards count for against the limit on runs."""
    spare = w.free_columns[0] + w.free_columns[1]
    limits = w.free_cells * 11 + spare
    for half in range(2):
        may_start = w.free_columns[half] > 0 and w.starters[half] >> card & 1 == 1
        if may_start and size <= w.longest_run[limits - 1]:
            offer(w, card << 6 | TABLE + half)
        parents = w.parents[half * 52 + card] & w.exposed[half] & ~(1 << own_top)
        for suits in range(3):
            if parents >> (card + 4 ^ suits) & 1 and size <= w.longest_run[limits]:
                offer(w, card << 6 | PARENT + suits)


@inner
def list_moves(w: Record) -> None:
    """Every move, counting all empty cells as one, and all empty columns of a half."""
    for pile in range(w.piles):
        length, in_cell = w.length[pile], w.footing[pile] == CELL
        if not length:
            continue
        half = 0 if in_cell else w.footing[pile] - TABLE
        card = top = w.stack[pile * DEPTH + length - 1]
        if _next_home(w) >> top & 1:
            offer(w, top << 6 | HOME)
        if w.free_cells and not in_cell:
            offer(w, top << 6 | CELL)
        for size in range(1, length + 1):
            under = w.stack[pile * DEPTH + length - size]
            if size > 1 and not (w.lifts_any[half] | w.parents[half * 52 + card] >> under & 1):
                break
            card = under
            _list_landings(w, card, 1 if w.lifts_any[half] else size, top)
