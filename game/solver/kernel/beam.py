"""The search for short lines. It drops positions, so it can prove a win but never a loss."""

from game.solver.kernel.best_first import is_won
from game.solver.kernel.board import load_node, load_start, score
from game.solver.kernel.jit import entry, inner
from game.solver.kernel.moves import (
    list_moves,
    make,
    send_safe_cards,
    sends_cards_home,
    unmake,
    write_line,
)
from game.solver.kernel.records import AT_HOME, GAVE_UP, PRIORITIES, WON, Array, Record
from game.solver.kernel.table import occupy, rebuild, record, restore_key, vacancy


@inner
def _keep_best(
    w: Record, width: int, kept: Array, table: Array, count: int, offers: Array, offered: int
) -> int:
    """Move the best-scored offers to the kept nodes, and return how many those now are."""
    cutoff, better = 0, 0
    while cutoff < PRIORITIES - 1 and better + w.heads[cutoff] < width:
        better += w.heads[cutoff]
        cutoff += 1
    ties = width - better
    for index in range(offered):
        offer = offers[index]
        if offer.link > cutoff or (offer.link == cutoff and ties == 0) or count >= len(kept) - 1:
            continue
        place = vacancy(table, len(table) - 1, kept, offer.key0, offer.key1, offer.key2)
        if place >= 0:
            ties -= offer.link == cutoff
            occupy(table, place, count)
            kept[count] = offer
            count += 1
    return count


@entry
def beam(
    work: Array, width: int, levels: int, kept: Array, table: Array, offers: Array, seen: Array
) -> int:
    """Look for a win in at most `levels` scored moves, keeping `width` positions for each."""
    w = work[0]
    load_start(w)
    w.sent_count = 0
    send_safe_cards(w)
    record(w, kept[0], 0, 0, 0)
    mask, seen_mask = len(table) - 1, len(seen) - 1
    rebuild(table, mask, kept, 1)
    current, count = 0, 1

    for _ in range(levels):
        offered = 0
        rebuild(seen, seen_mask, offers, 0)
        for index in range(PRIORITIES):
            w.heads[index] = 0
        # Once enough offers beat it, a score can't make the beam, and costs no look-up.
        cutoff, within = PRIORITIES - 1, 0
        room = min(count + width, len(kept) - 1)

        while current < count:
            node = kept[current]
            load_node(w, node)
            for index in range(list_moves(w)):
                move = 0 + w.moves[index]
                source = 0 + w.pile[move >> 6]
                make(w, move, sends_cards_home(w, move))
                key0, key1, key2 = w.key[0], w.key[1], w.key[2]
                if is_won(w):
                    record(w, kept[count], current, move, 0)
                    return WON if write_line(w, kept, count) else GAVE_UP
                value = max(0, min(score(w), PRIORITIES - 1))
                if move & 63 == AT_HOME:
                    # A move home isn't scored, so its position joins the level in hand.
                    place = vacancy(table, mask, kept, key0, key1, key2)
                    if place >= 0 and count < room:
                        occupy(table, place, count)
                        record(w, kept[count], current, move, 0)
                        count += 1
                elif value <= cutoff and offered < len(offers):
                    place = vacancy(seen, seen_mask, offers, key0, key1, key2)
                    if place >= 0 and vacancy(table, mask, kept, key0, key1, key2) >= 0:
                        occupy(seen, place, offered)
                        record(w, offers[offered], current, move, 0)
                        offers[offered].link = value
                        offered += 1
                        w.heads[value] += 1
                        within += 1
                        while within - w.heads[cutoff] >= width:
                            within -= w.heads[cutoff]
                            cutoff -= 1
                unmake(w, move, source)
                restore_key(w, node)
            current += 1

        count = _keep_best(w, width, kept, table, count, offers, offered)
        if current == count:
            break
    return GAVE_UP
