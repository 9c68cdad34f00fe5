"""Small endgames, and searching every position of one by the engine alone."""

from dataclasses import replace

from game.engine.moves import legal_moves, shift
from game.engine.position import Position
from tests.support.positions import wins


def checked(searcher, start):
    answer = searcher.solve(start)
    assert wins(start, answer.moves) == (answer.verdict == "winnable")
    return answer.verdict


def endgame(rules, random):
    """The top ranks, shuffled onto few columns and cells, so that many are lost."""
    rules = replace(rules, columns=random.randint(2, 4), cells=random.randint(0, 2))
    base = random.randrange(13)
    home = tuple(random.randint(8, 11) for _ in range(4))
    cards = [(base + h) % 13 * 4 + suit for suit in range(4) for h in range(home[suit], 13)]
    random.shuffle(cards)
    cells = tuple(cards.pop() if random.random() < 0.3 else None for _ in range(rules.cells))
    columns = [[] for _ in range(rules.columns)]
    for card in cards:
        random.choice(columns).append(card)
    return Position(rules, tuple(map(tuple, columns)), cells, home, base)


def explore(start, settle):
    """By the engine alone: whether there is a win, and if not, how many positions there are."""
    waiting = [settle(start)]
    seen = {waiting[0].shape}
    while waiting:
        now = waiting.pop()
        if now.is_won:
            return True, None
        for move in legal_moves(now):
            after = settle(shift(now, move))
            if after.shape not in seen:
                seen.add(after.shape)
                waiting.append(after)
    return False, len(seen)
