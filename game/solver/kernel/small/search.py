"""Best first, and complete; or, given a width, a beam that looks for a short line."""

from game.solver.kernel.best_first import is_won
from game.solver.kernel.jit import entry, inner
from game.solver.kernel.records import GAVE_UP, LOST, MAX_LINE, WON, Array, Record
from game.solver.kernel.small import ranks, supports
from game.solver.kernel.small.records import BY_RANKS, CELL, PRIORITIES
from game.solver.kernel.table import occupy, rebuild, record, vacancy

# Marks the stored key of a position on a beam's next level, which moves home may yet reach on this.
WAITED = 1 << 30


@inner
def _take_up(w: Record, node: Record) -> None:
    w.key[0], w.key[1], w.key[2] = node.key0, node.key1, node.key2 & ~WAITED


@inner
def _arrive(w: Record) -> int:
    w.sent_count = 0
    return ranks.arrive(w) if w.keyed_by == BY_RANKS else supports.arrive(w)


@inner
def _list_moves(w: Record) -> int:
    w.move_count = 0
    if w.keyed_by == BY_RANKS:
        ranks.list_moves(w)
    else:
        supports.list_moves(w)
    return int(w.move_count)


@inner
def _play(w: Record, move: int) -> None:
    if w.keyed_by == BY_RANKS:
        ranks.play(w, move)
    else:
        supports.play(w, move)


@inner
def _write_line(w: Record, nodes: Array, last: int) -> int:
    """Replay the way to a node into w.line, with the moves that made themselves."""
    turns = length = 0
    while last:
        if turns + 52 == MAX_LINE:
            return GAVE_UP
        w.path[turns] = nodes[last].move
        turns, last = turns + 1, 0 + nodes[last].parent
    w.key[0], w.key[1], w.key[2] = w.start[0], w.start[1], w.start[2]
    while True:
        _arrive(w)
        for index in range(w.sent_count):
            w.line[length + index] = w.sent[index]
        length += w.sent_count
        if not turns:
            w.line_length = length
            return WON
        turns -= 1
        w.line[length] = w.path[turns]
        length += 1
        _play(w, 0 + w.path[turns])


@entry
def small_search(work: Array, nodes: Array, table: Array, width: int, levels: int) -> int:
    """A beam keeps `width` positions for each of `levels` scored moves, and never says LOST."""
    w = work[0]
    w.key[0], w.key[1], w.key[2] = w.start[0], w.start[1], w.start[2]
    _arrive(w)
    w.nodes = 1
    count = w.nodes  # read back, since Numba compiles a callee again for each literal it is given
    current = level = expanded = within = mask = count - 1
    record(w, nodes[0], current, current, level)
    if is_won(w):
        return _write_line(w, nodes, current)
    for index in range(PRIORITIES):
        w.heads[index] = w.heads[PRIORITIES + index] = w.tally[index] = 0
    best = cutoff = PRIORITIES - 1

    while True:
        node = nodes[current]
        _take_up(w, node)
        _arrive(w)
        moves = _list_moves(w)
        if count + moves > len(nodes):
            return GAVE_UP
        if 2 * (count + moves) > mask and mask + 1 < len(table):
            mask = min(max(4096, 4 * (mask + 1)), len(table)) - 1
            rebuild(table, mask, nodes, count)

        for index in range(moves):
            move = w.moves[index]
            is_scored = move & 63 >= CELL
            _take_up(w, node)
            _play(w, move)
            turns = min(node.turns + is_scored, 30000)
            priority = min(_arrive(w) + turns * w.weights.move, PRIORITIES - 1)
            waits = width > 0 and is_scored
            # Once enough positions beat it, a priority can't make the next level.
            if waits and (level == levels or (within >= width and priority >= cutoff)):
                continue
            place = vacancy(table, mask, nodes, w.key[0], w.key[1], w.key[2])
            has_won = is_won(w)
            if place >= 0 and waits:
                w.key[2] |= WAITED
                place = vacancy(table, mask, nodes, w.key[0], w.key[1], w.key[2])
            if place < 0:
                continue
            occupy(table, place, count)
            record(w, nodes[count], current, move, turns)
            if has_won:
                return _write_line(w, nodes, count)
            queue = (level + waits & 1) * PRIORITIES + priority
            nodes[count].link = w.heads[queue]
            w.heads[queue] = count
            w.nodes = count = count + 1
            if waits:
                w.tally[priority] += 1
                within += 1
                while within - w.tally[cutoff] >= width:
                    within -= w.tally[cutoff]
                    cutoff -= 1
            else:
                best = min(best, priority)

        expanded += 1
        if expanded == 2 * width:  # as many again for the moves home, which stay on their level
            best = PRIORITIES
        while best == PRIORITIES or not w.heads[(level & 1) * PRIORITIES + best]:
            if best < PRIORITIES:
                best += 1
            elif not within:
                return GAVE_UP if width else LOST
            else:
                for index in range(PRIORITIES):
                    w.heads[(level & 1) * PRIORITIES + index] = w.tally[index] = 0
                level, cutoff = level + 1, PRIORITIES - 1
                best = expanded = within = 0
        queue = (level & 1) * PRIORITIES + best
        current = 0 + w.heads[queue]
        w.heads[queue] = nodes[current].link
