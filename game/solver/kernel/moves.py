"""The kernel's moves. One is a card and what it is sent to: `card << 6 | target`."""

from game.solver.kernel.board import (
    builds_on,
    code_for,
    is_exposed,
    load_start,
    put,
    set_code,
    take,
)
from game.solver.kernel.jit import inlined, inner
from game.solver.kernel.records import (
    AT_HOME,
    CODE_HOME,
    CODE_PARENT,
    DEPTH,
    FIRST_CELL,
    HOME_PILE,
    IN_CELL,
    LIMIT_CELLS,
    LIMIT_NONE,
    MAX_LINE,
    ON_TABLE,
    Array,
    Record,
)


@inlined
def _run_limit(w: Record, free_columns: int) -> int:
    if w.run_limit == LIMIT_NONE:
        return 13
    return int(w.free_cells + 1) << (0 if w.run_limit == LIMIT_CELLS else max(0, free_columns))


@inner
def list_moves(w: Record) -> int:
    """Fill w.moves with every move, counting all empty cells as one, and all empty columns."""
    count = 0
    limit = _run_limit(w, w.free_columns)
    limit_to_empty = _run_limit(w, w.free_columns - 1) if w.free_columns else 0
    for index in range(w.columns + w.cells):
        in_cell = index >= w.columns
        pile = FIRST_CELL + index - w.columns if in_cell else index
        length = w.length[pile]
        if length == 0:
            continue
        card = 0 + w.stack[pile * DEPTH + length - 1]
        if w.free_cells and not in_cell:
            w.moves[count] = card << 6 | IN_CELL
            count += 1
        if w.home[card & 3] == card >> 2:
            w.moves[count] = card << 6 | AT_HOME
            count += 1
        size = 1
        while True:
            whole_column = size == length and not in_cell
            if size <= limit_to_empty and not whole_column and (card >= 48 or not w.kings_only):
                w.moves[count] = card << 6 | ON_TABLE
                count += 1
            for code in range(CODE_PARENT, CODE_PARENT + 2):
                parent = 0 + w.under[card * 8 + code]
                if parent < ON_TABLE and w.pile[parent] < FIRST_CELL and is_exposed(w, parent):
                    w.moves[count] = card << 6 | parent
                    count += 1
            if size >= min(length, limit):
                break
            size += 1
            under = 0 + w.stack[pile * DEPTH + length - size]
            if not builds_on(w, card, under):
                break
            card = under
    return count


@inlined
def _is_ready(w: Record, card: int) -> bool:
    """Whether the card is next on its foundation, and safe there."""
    height = card >> 2
    if w.home[card & 3] != height:
        return False
    other = 0 if (card ^ card >> 1) & 1 else 1
    return bool(w.by_suit or height <= 1 or min(w.home[other], w.home[3 - other]) >= height)


@inlined
def sends_cards_home(w: Record, move: int) -> bool:
    """If not, the move changes one card's code, and its key is known without making it."""
    card = move >> 6
    if move & 63 == AT_HOME:
        return True
    depth = w.depth[card]
    return bool(depth > 0 and _is_ready(w, 0 + w.stack[w.pile[card] * DEPTH + depth - 1]))


@inlined
def _send_home(w: Record, card: int) -> None:
    pile = 0 + w.pile[card]
    take(w, card, pile)
    set_code(w, card, CODE_HOME)
    w.pile[card] = HOME_PILE
    w.home[card & 3] += 1
    w.sent[w.sent_count] = card << 6 | pile
    w.sent_count += 1


@inner
def send_safe_cards(w: Record) -> None:
    suit, idle = 0, 0
    while idle < 4:
        card = w.home[suit] * 4 + suit
        idle += 1
        if card < 52 and is_exposed(w, card) and _is_ready(w, card):
            _send_home(w, card)
            idle = 0
        suit = suit + 1 & 3


@inlined
def _pile_for(w: Record, target: int) -> int:
    if target < ON_TABLE:
        return int(0 + w.pile[target])
    pile = FIRST_CELL if target == IN_CELL else 0
    while w.length[pile]:
        pile += 1
    return pile


@inner
def _carry(w: Record, card: int, pile: int) -> None:
    source = 0 + w.pile[card]
    for depth in range(w.depth[card], w.length[source]):
        lifted = 0 + w.stack[source * DEPTH + depth]
        take(w, lifted, source)
        put(w, lifted, pile)


@inlined
def make(w: Record, move: int, settle: bool) -> None:
    card, target = move >> 6, move & 63
    w.sent_count = 0
    if target == AT_HOME:
        _send_home(w, card)
    else:
        _carry(w, card, _pile_for(w, target))
        set_code(w, card, code_for(target))
    if settle:
        send_safe_cards(w)


@inlined
def unmake(w: Record, move: int, source: int) -> None:
    """Take back the move in hand. The key is the caller's to restore."""
    for index in range(w.sent_count - 1, -1, -1):
        card = w.sent[index] >> 6
        w.home[card & 3] -= 1
        put(w, card, w.sent[index] & 63)
    if move & 63 != AT_HOME:
        _carry(w, move >> 6, source)


@inlined
def _write(w: Record, source: int, target: int, size: int) -> None:
    w.line[w.line_length] = source << 9 | target << 4 | size
    w.line_length += 1


@inner
def write_line(w: Record, nodes: Array, last: int) -> bool:
    """Replay the way to a node on the caller's own piles, into w.line. False if too long."""
    turns = 0
    while last:
        if turns + 52 == MAX_LINE:
            return False
        w.path[turns] = nodes[last].move
        turns += 1
        last = nodes[last].parent
    load_start(w)
    w.line_length = w.sent_count = 0
    send_safe_cards(w)
    while True:
        for index in range(w.sent_count):
            _write(w, w.sent[index] & 63, HOME_PILE, 0)
        if turns == 0:
            return True
        turns -= 1
        move = w.path[turns]
        card, target = move >> 6, move & 63
        if target != AT_HOME:
            size = w.length[w.pile[card]] - w.depth[card]
            _write(w, 0 + w.pile[card], _pile_for(w, target), size if target == ON_TABLE else 0)
        make(w, move, True)
