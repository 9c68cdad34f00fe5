"""Known lines, hand-made positions and random play."""

from functools import reduce

from hypothesis import strategies as st

from game.engine.cards import BY_CODE, DECK, make_card, rank_of, suit_of
from game.engine.dealing import LAST_DEAL, numbered_deal
from game.engine.games import THREECELL
from game.engine.moves import apply, legal_moves
from game.engine.position import Position
from game.engine.turns import take_turn

# ThreeCell deal 1, with automatic moves left out.
DEAL_1 = "/deals/threecell/1/"
WIN_1 = (
    "6a 6b 7b 76 7c 32 a3 86 8a 82 8h 8h 85 b8 a8 58 5a 5h 8h 4h 5b 58 a5 25 64 67 6h 76v2 46 "
    "52 5h c5 1a 17 15 1h 5h 5c 15 45 15 b1 41 38 35 36 23 21 26 31 32 3h 23v2 2h 42 4b c4 47 34 "
    "23v2 2c"
)
STUCK_1 = "1a 2b 3c"
STUCK_294 = "5a 6a 63 53 13 17 14 71 78 72 14 1b 71 73 16 51 51 53 23 23 23 63 7c a7 b7 41 4a 4b"

deal_numbers = st.integers(1, LAST_DEAL)
seeded_random = st.randoms(use_true_random=True)


def position(columns, cells="", rules=THREECELL):
    """Columns are split by `/`. Cards below their suit's lowest named one are home, and any
    others that are not named are shared among the places marked `*`."""
    held = [BY_CODE.get(code) for code in cells.split()]
    named = {BY_CODE.get(code) for code in f"{columns} {cells}".replace("/", " ").split()} - {None}
    home = [min((rank_of(c) for c in named if suit_of(c) == s), default=13) for s in range(4)]
    rest = [c for c in reversed(DECK) if c not in named and rank_of(c) >= home[suit_of(c)]]
    places = columns.count("*")
    assert places or not rest
    shares = iter(rest[start::places] for start in range(places))
    piles = [
        tuple(
            c for code in text.split() for c in (next(shares) if code == "*" else [BY_CODE[code]])
        )
        for text in columns.split("/")
    ]
    return Position(
        rules,
        tuple(piles + [()] * (rules.columns - len(piles))),
        tuple(held + [None] * (rules.cells - len(held))),
        tuple(home),
    )


def stalactites_endgame(rules, random, cards, columns=8):
    """Foundations that start from neighbouring ranks, so that they often want the same card."""
    suits = [random.sample(range(4), 4) for _ in range(13)]
    bases = [random.randrange(3) * rules.step for _ in range(4)]
    ranks = [[(base + up * rules.step) % 13 for up in range(13)] for base in bases]
    stacks = [[make_card(rank, suits[rank].pop()) for rank in each] for each in ranks]
    out = [random.choice([s for s in stacks if len(s) > 1]).pop() for _ in range(cards)]
    random.shuffle(out)
    dealt = [tuple(out[index::columns]) for index in range(columns)]
    return Position(
        rules,
        (*dealt, *[()] * (rules.columns - columns)),
        (None,) * rules.cells,
        tuple(map(len, stacks)),
        stacks=tuple(map(tuple, stacks)),
    )


def random_play(rules, number, random, turns=60):
    """Yields (position, turn, position after). It spares the cells, so as to get far."""
    before = numbered_deal(rules, number)
    for _ in range(turns):
        moves = legal_moves(before)
        if not moves:
            return
        weights = [1 if move.target in before.cell_piles else 8 for move in moves]
        (move,) = random.choices(moves, weights)
        after, turn = take_turn(before, move, automatic=random.random() < 0.8)
        yield before, turn, after
        before = after


def wins(position, moves):
    """Whether the engine accepts every move as written, and they win."""
    return reduce(apply, moves, position).is_won
