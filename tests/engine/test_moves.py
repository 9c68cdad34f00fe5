import pytest

from game.engine.cards import BY_CODE, CODES
from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.engine.moves import apply, legal_moves, moved_card
from game.engine.obvious import by_preference
from game.engine.position import Position
from game.engine.refusals import IllegalMove
from game.engine.turns import finishing_turn, is_safe, score_of, take_turn
from game.notation.moves import read_move, read_moves
from tests.support.positions import STUCK_1, WIN_1, position

RUN = position("KD QH 9S 8H 7S 6H 5S/TD/6D/KS//* QS/JS/JD", "KC")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (
            "12",
            "That is 5 cards; 2 empty cells let you move 3. "
            "Empty columns don't add to this in ThreeCell.",
        ),
        ("15v4", "That is 4 cards; 2 empty cells let you move 3. Empty columns don't add"),
        ("15v6", "The queen of hearts is covered."),
        ("15v9", "Column 1 holds only 7 cards."),
        ("14", "No card of that run can go on the king of spades: it takes a red queen."),
        ("13v2", "The 6 of hearts can't go on the 6 of diamonds: it takes a black 5."),
        ("1a", "Cell a already holds the king of clubs."),
        ("ab", "from one cell to another"),
        ("1bv2", "Only one card at a time can go to a cell"),
        ("4h", "The king of spades can't go home yet: its foundation needs the 5 of spades next."),
        ("h1", "Cards never come back off a foundation."),
        ("51", "Column 5 is empty."),
        ("b1", "Cell b is empty."),
        ("1d", "ThreeCell has no cell d."),
        ("91", "ThreeCell has no column 9."),
        ("11", "starts and ends in the same place"),
    ],
)
def test_refusals_give_the_reason(move, reason):
    with pytest.raises(IllegalMove) as refusal:
        apply(RUN, read_move(move))
    assert reason in str(refusal.value)


@pytest.mark.parametrize(("move", "column"), [("15", "5S"), ("15v3", "7S 6H 5S"), ("a5", "KC")])
def test_moves_to_an_empty_column(move, column):
    assert " ".join(CODES[card] for card in apply(RUN, read_move(move)).columns[4]) == column


def test_a_bare_move_onto_a_card_takes_as_many_as_fit():
    assert len(apply(position("9S 8H 7S 6H/9C/*"), read_move("12")).columns[1]) == 4


@pytest.mark.parametrize(
    ("card", "home", "safe"),
    [
        ("AH", (0, 0, 0, 0), True),
        ("2H", (0, 0, 1, 0), True),
        ("3H", (2, 0, 2, 1), False),
        ("3H", (2, 0, 2, 2), True),
        ("7S", (0, 6, 6, 6), True),
        ("7S", (6, 6, 5, 6), False),
    ],
)
def test_microsofts_safe_rule(card, home, safe):
    assert is_safe(Position(THREECELL, (), (), home), BY_CODE[card]) is safe


def play(line):
    now, turns = numbered_deal(THREECELL, 1), []
    for move in read_moves(line):
        now, turn = take_turn(now, move)
        turns += turn
    return now, turns


def test_a_whole_game():
    end, moves = play(WIN_1)
    assert end.is_won
    assert score_of(moves) == sum("h" not in move for move in WIN_1.split()) == 50


def test_stuck():
    assert legal_moves(play(STUCK_1)[0]) == []


def test_finishing_needs_only_foundation_moves():
    assert len(finishing_turn(position("KS QS/KH", "QH"))) == 4
    assert finishing_turn(position("QS KS")) == ()


def test_move_tree_counts():
    def leaves(now, depth):
        moves = legal_moves(now)
        return len(moves) if depth == 1 else sum(leaves(apply(now, m), depth - 1) for m in moves)

    assert [leaves(numbered_deal(THREECELL, 1), depth) for depth in (1, 2, 3)] == [24, 402, 3939]


def test_the_obvious_move_keeps_an_unsafe_card_in_play():
    def obvious(now, code):
        moves = [move for move in legal_moves(now) if moved_card(now, move) == BY_CODE[code]]
        return by_preference(now, moves)[0].target

    columns = "JS QH/KS QS/KD/KH JC/KC/QD QC/JD/TS"
    assert obvious(position(columns, "TC"), "JD") == "6"
    assert obvious(position(columns), "TS") == "hS"
    covered = "JS QH/KS QS/KD/KH JC/KC QC/QD/JD/TS"
    assert obvious(position(covered), "QH") == "a"
    assert obvious(position(covered, "TC 9C 9S"), "QH") == "hH"
