"""The fast search. It is complete: left to run, it visits every position that can be reached."""

from game.solver.kernel.board import code_for, load_node, load_start, score, set_code
from game.solver.kernel.jit import entry, inlined
from game.solver.kernel.moves import (
    list_moves,
    make,
    send_safe_cards,
    sends_cards_home,
    unmake,
    write_line,
)
from game.solver.kernel.records import FAMILIES, GAVE_UP, LOST, PRIORITIES, WON, Array, Record
from game.solver.kernel.table import hash_of, occupy, rebuild, record, restore_key, vacancy

LOW_BITS = 0o111111111111111111111


@inlined
def _family(w: Record) -> int:
    """Positions with the same cards still on their dealt, illegal parents are one family."""
    key0, key1, key2 = w.key[0], w.key[1], w.key[2]
    dealt = hash_of(
        key0 & key0 >> 2 & LOW_BITS, key1 & key1 >> 2 & LOW_BITS, key2 & key2 >> 2 & LOW_BITS
    )
    return dealt & FAMILIES - 1


@inlined
def is_won(w: Record) -> bool:
    return bool(w.key[0] | w.key[1] | w.key[2] == 0)


@entry
def best_first(work: Array, nodes: Array, table: Array) -> int:
    w = work[0]
    load_start(w)
    w.sent_count = 0
    send_safe_cards(w)
    record(w, nodes[0], 0, 0, 0)
    w.nodes = count = 1
    if is_won(w):
        write_line(w, nodes, 0)
        return WON

    # The table starts small and grows, so that an easy search stays in the processor's cache.
    mask = min(4096, len(table)) - 1
    rebuild(table, mask, nodes, count)
    for index in range(PRIORITIES):
        w.heads[index] = 0
    for index in range(FAMILIES):
        w.family[index] = 0
    best = PRIORITIES - 1
    current = 0

    while True:
        node = nodes[current]
        turns = min(node.turns + 1, 30000)
        moves = list_moves(w)
        w.nodes = count
        if count + moves > len(nodes):
            return GAVE_UP
        if 2 * (count + moves) > mask and mask + 1 < len(table):
            mask = min(4 * (mask + 1), len(table)) - 1
            rebuild(table, mask, nodes, count)

        for index in range(moves):
            move = w.moves[index]
            source = 0 + w.pile[move >> 6]
            settles = sends_cards_home(w, move)
            if settles:
                make(w, move, True)
            else:
                set_code(w, move >> 6, code_for(move & 63))
            place = vacancy(table, mask, nodes, w.key[0], w.key[1], w.key[2])
            if place >= 0:
                if not settles:
                    make(w, move, False)
                occupy(table, place, count)
                record(w, nodes[count], current, move, turns)
                if is_won(w):
                    return WON if write_line(w, nodes, count) else GAVE_UP
                # A family that has been tried often without success waits its turn.
                family = _family(w)
                w.family[family] += w.family[family] < w.weights.family_cap
                delay = turns * w.weights.move + w.family[family] * w.weights.sameness >> 4
                priority = max(0, min(score(w) + delay, PRIORITIES - 1))
                nodes[count].link = w.heads[priority]
                w.heads[priority] = count
                best = min(best, priority)
                count += 1
            if settles or place >= 0:
                unmake(w, move, source)
            restore_key(w, node)

        while w.heads[best] == 0:
            best += 1
            if best == PRIORITIES:
                return LOST
        previous, current = current, w.heads[best]
        w.heads[best] = nodes[current].link
        if nodes[current].parent == previous:  # often so, and a move is cheaper than a layout
            make(w, nodes[current].move, True)
        else:
            load_node(w, nodes[current])
