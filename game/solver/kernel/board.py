"""The position in hand, with its key and the additive part of its score kept up to date."""

from game.solver.kernel.bits import ONE_SUIT, count_of, lowest_of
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

LOW_BITS = 0o111111111111111111111  # of each code in a word of the key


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
def _place_in_key(card: int) -> tuple[int, int]:
    word = (card >= 21) + (card >= 42)
    return word, (card - 21 * word) * 3


@inlined
def set_code(w: Record, card: int, code: int) -> None:
    word, shift = _place_in_key(card)
    w.key[word] = w.key[word] & ~(7 << shift) | code << shift


@inlined
def cost_in_column(w: Record, card: int, below: int, on_parent: bool) -> int:
    """For a card on another. `below` is the set of all those under it."""
    weights = w.weights
    gap = max(0, (card >> 2) - (lowest_of(below) >> 2))
    covers_own = below & ONE_SUIT << (card & 3) & (1 << card) - 1 != 0
    off_parent = weights.off_parent[gap] + weights.off_depth * count_of(below)
    cost = weights.on_parent[gap] if on_parent else off_parent
    return int(cost + weights.covers_own * covers_own)


@inlined
def put(w: Record, card: int, pile: int) -> None:
    depth = 0 + w.length[pile]
    place = pile * DEPTH + depth
    w.stack[place] = card
    w.length[pile] = depth + 1
    w.pile[card] = pile
    w.depth[card] = depth
    below, head = 0, card
    if pile >= FIRST_CELL:
        w.free_cells -= 1
        cost = 0 + w.weights.in_cell[card >> 2]
    elif depth == 0:
        w.free_columns -= 1
        cost = 0 + w.weights.on_table[card >> 2]
    else:
        under = 0 + w.stack[place - 1]
        below = w.below[under] | 1 << under
        on_parent = builds_on(w, card, under)
        head = 0 + w.run_head[under] if on_parent else card
        cost = cost_in_column(w, card, below, on_parent)
    w.below[card], w.run_head[card] = below, head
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
def pile_for(w: Record, target: int) -> int:
    """The pile of a card, or else the first empty cell or column."""
    if target < ON_TABLE:
        return int(0 + w.pile[target])
    pile = FIRST_CELL if target == IN_CELL else 0
    while w.length[pile]:
        pile += 1
    return pile


@inlined
def score(w: Record) -> int:
    """How far from a win the position looks. Lower is better."""
    weights = w.weights
    covering, lowest, highest = 0, 13, 0
    for suit in range(4):
        height = 0 + w.home[suit]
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


@inner
def load_start(w: Record) -> None:
    """Lay out the caller's position, with every pile where the caller has it."""
    for pile in range(20):
        w.length[pile] = 0
    w.total_cost, w.free_cells, w.free_columns = 0, w.cells, w.columns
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


@inlined
def _lift_differences(w: Record, node: Record) -> int:
    """Pick up each card that lies elsewhere in the node, with those on it. Returns the set."""
    lifted = 0
    for word, bits in enumerate((node.key0, node.key1, 0 + node.key2)):
        differing = bits ^ w.key[word]
        differing = (differing | differing >> 1 | differing >> 2) & LOW_BITS
        w.key[word] = bits
        while differing:
            card = word * 21 + lowest_of(differing) // 3
            differing &= differing - 1
            pile = 0 + w.pile[card]
            if pile == HOME_PILE:
                w.home[card & 3] -= 1
                lifted |= 1 << card
            while not lifted >> card & 1:
                top = 0 + w.stack[pile * DEPTH + w.length[pile] - 1]
                take(w, top, pile)
                lifted |= 1 << top
    return lifted


@inlined
def lies_on(w: Record, node: Record, card: int) -> int:
    word, shift = _place_in_key(card)
    bits = node.key0 if word == 0 else node.key1 if word == 1 else 0 + node.key2
    return int(0 + w.under[card * 8 + (bits >> shift & 7)])


@inner
def load_node(w: Record, node: Record) -> None:
    """Turn the position in hand into a stored one. Its piles come in no particular order."""
    lifted = waiting = _lift_differences(w, node)
    roots = bearers = 0  # those that go on no other lifted card; those that one goes on
    while waiting:
        card = lowest_of(waiting)
        waiting &= waiting - 1
        under = lies_on(w, node, card)
        w.above[under] = card
        bearers |= 1 << under
        roots |= (~lifted >> under & 1) << card
    while roots:
        card = lowest_of(roots)
        roots &= roots - 1
        under = lies_on(w, node, card)
        if under == AT_HOME:
            w.home[card & 3] += 1
            w.pile[card] = HOME_PILE
            continue
        pile = pile_for(w, under)
        put(w, card, pile)
        while bearers >> card & 1:
            card = 0 + w.above[card]
            put(w, card, pile)
