"""The position in hand, with its key and the additive part of its score kept up to date."""

from game.solver.kernel.jit import inlined, inner
from game.solver.kernel.records import (
    AT_HOME,
    CODE_CELL,
    CODE_DEALT,
    CODE_HOME,
    CODE_PARENT,
    CODE_TABLE,
    DEPTH,
    FIRST_CELL,
    HOME_PILE,
    IN_CELL,
    ON_TABLE,
    Record,
)


@inlined
def builds_on(w: Record, card: int, under: int) -> bool:
    code = CODE_PARENT + (under >> 1 & 1)
    return bool(w.under[card * 8 + code] == under)


@inlined
def code_for(under: int) -> int:
    if under < ON_TABLE:
        return CODE_PARENT + (under >> 1 & 1)
    return AT_HOME - under  # CODE_TABLE, CODE_CELL or CODE_HOME


@inlined
def set_code(w: Record, card: int, code: int) -> None:
    word, shift = card // 21, card % 21 * 3
    w.key[word] = w.key[word] & ~(7 << shift) | code << shift


@inlined
def put(w: Record, card: int, pile: int) -> None:
    depth = w.length[pile]
    place = pile * DEPTH + depth
    w.stack[place] = card
    w.length[pile] = depth + 1
    w.pile[card] = pile
    w.depth[card] = depth
    weights = w.weights
    cost = weights.not_home
    if pile >= FIRST_CELL:
        w.free_cells -= 1
    elif depth == 0:
        w.free_columns -= 1
        w.below[place] = 0
        cost += weights.column + weights.low_base * (12 - (card >> 2))
    else:
        under = int(w.stack[place - 1])
        below = w.below[place - 1] | 1 << under
        w.below[place] = below
        cost += weights.covers_lower * (below & (1 << (card & ~3)) - 1 != 0)
        cost += weights.off_parent * (not builds_on(w, card, under))
    w.cost[card] = cost
    w.total_cost += cost


@inlined
def take(w: Record, card: int, pile: int) -> None:
    """Remove one card's share of a pile. A run is taken deepest card first."""
    w.length[pile] -= 1
    w.total_cost -= w.cost[card]
    if pile >= FIRST_CELL:
        w.free_cells += 1
    elif w.length[pile] == 0:
        w.free_columns += 1


@inlined
def is_exposed(w: Record, card: int) -> bool:
    return bool(w.depth[card] + 1 == w.length[w.pile[card]])


@inlined
def score(w: Record) -> int:
    """How far from a win the position looks. Lower is better."""
    weights = w.weights
    covering, lowest, highest = 0, 13, 0
    for suit in range(4):
        height = w.home[suit]
        lowest, highest = min(lowest, height), max(highest, height)
        if height < 13:
            card = height * 4 + suit
            covering += w.length[w.pile[card]] - 1 - w.depth[card]
    return int(
        w.total_cost
        + weights.covers_next * covering
        + weights.spread * (highest - lowest)
        + weights.free_cells[w.free_cells]
    )


@inlined
def _clear(w: Record) -> None:
    for pile in range(20):
        w.length[pile] = 0
    w.total_cost = 0
    w.free_cells = w.cells
    w.free_columns = w.columns


@inner
def load_start(w: Record) -> None:
    """Lay out the caller's position, with every pile where the caller has it."""
    _clear(w)
    for card in range(52):
        w.pile[card] = HOME_PILE
        w.under[card * 8 + CODE_HOME] = AT_HOME
        w.under[card * 8 + CODE_CELL] = IN_CELL
        w.under[card * 8 + CODE_TABLE] = ON_TABLE
        w.under[card * 8 + CODE_PARENT] = w.under[card * 8 + CODE_PARENT + 1] = AT_HOME
        for suit in range(4 if card < 48 else 0):
            other_colour = (suit ^ suit >> 1 ^ card ^ card >> 1) & 1
            if suit == card & 3 if w.by_suit else other_colour == 1:
                w.under[card * 8 + code_for(suit)] = (card & ~3) + 4 + suit
    for suit in range(4):
        w.home[suit] = 13
    w.key[0] = w.key[1] = w.key[2] = 0
    at = 0
    for index in range(w.columns + w.cells):
        pile = index if index < w.columns else FIRST_CELL + index - w.columns
        under = ON_TABLE if index < w.columns else IN_CELL
        while w.start[at] != ON_TABLE:
            card = 0 + w.start[at]
            code = code_for(under)
            if under < ON_TABLE and not builds_on(w, card, under):
                code = CODE_DEALT
                w.under[card * 8 + code] = under
            set_code(w, card, code)
            put(w, card, pile)
            w.home[card & 3] -= 1
            under = card
            at += 1
        at += 1


@inner
def load_node(w: Record, node: Record) -> None:
    """Lay out a stored position. Its piles come in no particular order."""
    _clear(w)
    w.key[0], w.key[1], w.key[2] = node.key0, node.key1, node.key2
    for card in range(56):
        w.above[card] = AT_HOME
    for suit in range(4):
        w.home[suit] = 0
    bases = 0
    for word in range(3):
        bits = w.key[word]
        for card in range(word * 21, min(52, word * 21 + 21)):
            code = bits & 7
            bits >>= 3
            w.above[w.under[card * 8 + code]] = card
            w.home[card & 3] += code == CODE_HOME
            w.pile[card] = HOME_PILE
            w.bases[bases] = card | (code == CODE_CELL) << 6
            bases += (code == CODE_CELL) | (code == CODE_TABLE)
    column, cell = 0, FIRST_CELL
    for index in range(bases):
        card = 0 + w.bases[index]
        if card >= 64:
            put(w, card - 64, cell)
            cell += 1
        else:
            while card != AT_HOME:
                put(w, card, column)
                card = 0 + w.above[card]
            column += 1
