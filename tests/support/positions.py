"""Known lines, hand-made positions and random play."""

from functools import reduce
from random import Random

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
# By key: a deal's number, and a line that wins it.
OTHER_WINS = {
    "stalactites": (
        3,
        (
            "1h1 2h1 2h3 5h4 1h4 1h3 4a 4h2 6h2 ah2 1h2 6h3 6h4 3h4 1h4 3h2 3h1 4h4 4h4 4a 4h1 7h1 "
            "1h1 3h1 7h3 7h4 8b 8h3 bh3 2h3 8h4 8h2 3h2 3h2 7h2 ah2 2h2 2h1 5h1 6h2 7h1 5a 5h4 8h4 "
            "ah4 8h1 6h1 5a 5h3 2h3 7h3 ah3 6h3"
        ),
    ),
    "stalactites-twos": (
        3,
        (
            "1h3 1h4 2h1 3h4 2h4 6h2 2h2 5h2 6h4 6h2 3a 3h3 4h3 ah3 5h3 5a 5h1 ah1 2a 2h1 5h1 6b "
            "6h2 bh2 4h2 6h3 ah3 7h2 3h2 3h2 7a 7h3 7h2 4h2 4b 4h1 bh1 ah1 4h4 8h1 5h1 8h3 1a 1h4 "
            "2h4 3h4 1h4 ah4 1h3 8h4 8h3 7h3 7h1 8h4 8h1"
        ),
    ),
    "antares": (
        1,
        (
            "63v3 3a 3b bh 6b 46 74v2 7c 32 a3 7a 57 82v3 8h 8h 58v2 5d c5 86v3 a8 6a 6h 6h 6h 6h "
            "ah 2a 12 24v2 12 1c 1h ch 16 a1 35 3h 3a 31 3c 3h 63 b3 36v2 43v2 41 31v2 43v2 4h 3h "
            "4h 8h 4b 4h 1h 46 b4 d4 2b 2h 3d c3 23 2c 2h 24 2h 7h 7h 27 28"
        ),
    ),
}

# From bytes: Hypothesis draws integers from the constants of whichever modules are loaded, so
# those would differ with the tests that ran before.
seeded_random = st.binary(min_size=13, max_size=13).map(Random)
deal_numbers = seeded_random.map(lambda random: random.randint(1, LAST_DEAL))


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
