"""The fast search. It is complete: left to run, it visits every position that can be reached."""

from game.solver.kernel.agenda import best_priority, clear_agenda, pop, push
from game.solver.kernel.board import (
    LOW_BITS,
    code_for,
    lies_on,
    load_node,
    load_start,
    score,
    set_code,
)
from game.solver.kernel.foresight import appraise, appraise_move
from game.solver.kernel.jit import entry, inlined
from game.solver.kernel.moves import (
    list_moves_from,
    make,
    send_safe_cards,
    sends_cards_home,
    unmake,
    write_line,
)
from game.solver.kernel.outlook import outlook_of
from game.solver.kernel.records import (
    FAMILIES,
    GAVE_UP,
    HOME_PILE,
    LOST,
    ON_TABLE,
    WON,
    Array,
    Record,
)
from game.solver.kernel.table import hash_of, occupy, rebuild, record, restore_key, vacancy

MOST_REPEATS = 100


@inlined
def _family(w: Record) -> int:
    """Positions with the same cards still on their dealt, illegal parents are one family."""
    key0, key1, key2 = w.key[0], w.key[1], w.key[2]
    dealt = hash_of(
        key0 & key0 >> 2 & LOW_BITS, key1 & key1 >> 2 & LOW_BITS, key2 & key2 >> 2 & LOW_BITS
    )
    return dealt & FAMILIES - 1


@inlined
def _kind_of(move: int) -> int:
    return (move >> 6) * 8 + code_for(move & 63)


@inlined
def _staleness(w: Record, move: int, turns: int, parents_family: int) -> int:
    """Long lines, and families and moves that have often been tried in vain, wait their turn."""
    weights, family = w.weights, _family(w)
    w.family[family] += w.family[family] < weights.family_cap
    sixteenths = turns * weights.move + w.family[family] * weights.sameness
    sixteenths += w.repeats[_kind_of(move)] * weights.repeat
    return int((sixteenths >> 4) + weights.idle * (family == parents_family))


@inlined
def _dug_pile(w: Record, nodes: Array, node: Record) -> int:
    """The column in which the move to the node in hand uncovered a card."""
    uncovered = lies_on(w, nodes[node.parent], node.move >> 6)
    return int(0 + w.pile[uncovered]) if uncovered < ON_TABLE else HOME_PILE


@inlined
def is_won(w: Record) -> bool:
    return bool(w.key[0] | w.key[1] | w.key[2] == 0)


@inlined
def _begin(w: Record, nodes: Array) -> None:
    load_start(w)
    w.sent_count = 0
    send_safe_cards(w)
    record(w, nodes[0], 0, 0, 0)
    w.nodes, w.expansions = 1, 0
    clear_agenda(w)
    for index in range(FAMILIES):
        w.family[index] = 0
    for index in range(len(w.repeats)):
        w.repeats[index] = 0


@entry
def best_first(work: Array, nodes: Array, table: Array) -> int:
    w = work[0]
    _begin(w, nodes)
    if is_won(w):
        write_line(w, nodes, 0)
        return WON

    # The table starts small and grows, so that an easy search stays in the processor's cache.
    mask = min(4096, len(table)) - 1
    rebuild(table, mask, nodes, 1)
    current = priority = 0

    while True:
        node = nodes[current]
        w.expansions += 1
        w.repeats[_kind_of(node.move)] += w.repeats[_kind_of(node.move)] < MOST_REPEATS
        turns = min(max(node.turns, ~node.turns) + 1, 30000)
        # Early on, a node tries only its likely moves, and queues again for all of them.
        hasty = current > 0 and node.turns >= 0 and w.nodes < w.weights.haste
        if hasty:
            node.turns = ~node.turns
            push(w, nodes, current, priority + w.weights.patience)
        outlook = outlook_of(w)
        moves = list_moves_from(w, outlook, hasty)
        if 2 * (w.nodes + moves) > mask and mask + 1 < len(table):
            mask = min(4 * (mask + 1), len(table)) - 1
            rebuild(table, mask, nodes, w.nodes)

        here, family, dug = score(w), _family(w), _dug_pile(w, nodes, node)
        for index in range(moves):
            move = 0 + w.moves[index]
            card, target = move >> 6, move & 63
            source = 0 + w.pile[card]
            settles = sends_cards_home(w, move)
            if settles:
                make(w, move, True)
            else:
                set_code(w, card, code_for(target))
            place = vacancy(table, mask, nodes, w.key[0], w.key[1], w.key[2])
            if place >= 0:
                child = w.nodes
                if child == len(nodes):
                    return GAVE_UP
                occupy(table, place, child)
                record(w, nodes[child], current, move, turns)
                w.nodes += 1
                if is_won(w):
                    return WON if write_line(w, nodes, child) else GAVE_UP
                value = appraise(w) if settles else here + appraise_move(w, outlook, card, target)
                value += w.weights.digs * (source == dug) + _staleness(w, move, turns, family)
                push(w, nodes, child, value)
            if settles:
                unmake(w, move, source)
            restore_key(w, node)

        priority = best_priority(w)
        if priority < 0:
            return LOST
        previous, current = current, pop(w, nodes, priority)
        if nodes[current].parent == previous:  # often so, and a move is cheaper than a layout
            make(w, nodes[current].move, True)
        else:
            load_node(w, nodes[current])
