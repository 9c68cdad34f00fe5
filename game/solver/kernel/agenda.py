"""The nodes that wait their turn: a stack for each priority, and a bit for each stack in use."""

from game.solver.kernel.bits import lowest_of
from game.solver.kernel.jit import inlined
from game.solver.kernel.records import PRIORITIES, Array, Record


@inlined
def clear_agenda(w: Record) -> None:
    for word in range(len(w.in_use)):
        w.in_use[word] = 0
    w.first_word = len(w.in_use)


@inlined
def push(w: Record, nodes: Array, index: int, priority: int) -> None:
    """For any node but the first, since 0 ends a stack."""
    priority = max(0, min(priority, PRIORITIES - 1))
    word, bit = priority >> 6, priority & 63
    nodes[index].link = w.heads[priority] * (w.in_use[word] >> bit & 1)
    w.heads[priority] = index
    w.in_use[word] |= 1 << bit
    w.first_word = min(w.first_word, word)


@inlined
def best_priority(w: Record) -> int:
    """The lowest that any node has, or -1 if none waits."""
    for word in range(w.first_word, len(w.in_use)):
        if w.in_use[word]:
            w.first_word = word
            return word << 6 | lowest_of(w.in_use[word])
    return -1


@inlined
def pop(w: Record, nodes: Array, priority: int) -> int:
    index = 0 + w.heads[priority]
    w.heads[priority] = nodes[index].link
    w.in_use[priority >> 6] ^= (nodes[index].link == 0) << (priority & 63)
    return int(index)
