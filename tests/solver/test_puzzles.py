"""Judging attempts, explaining failures, and making puzzles from a player's own games."""

from dataclasses import replace
from functools import reduce
from random import Random

import pytest

from game.engine.dealing import numbered_deal
from game.engine.games import GAMES, THREECELL
from game.engine.moves import apply, legal_moves, resolve, shift
from game.engine.piles import is_home
from game.engine.position import Position
from game.engine.turns import as_turns, position_after, positions_along, score_of, take_turn
from game.notation.moves import read_moves
from game.notation.stored import unpack_position
from game.solver.puzzles import judging, shipped
from game.solver.puzzles.commitments import Reach, distinct_moves
from game.solver.puzzles.judging import Progress, State, judge
from game.solver.puzzles.making import escape_from
from game.solver.puzzles.puzzle import Goal, Puzzle
from game.solver.puzzles.refuting import refute
from game.solver.shortest import win_within
from game.solver.verdict import Verdict

SAMPLE = range(1, 1_001, 37)


def written(goal, length, board, line):
    position = end = unpack_position(THREECELL, board)
    moves = []
    for move in read_moves(line):
        moves.append(resolve(end, move))
        end = shift(end, moves[-1])
    return Puzzle(goal, position, length, 1_000, tuple(moves))


ESCAPE = written(
    Goal.ESCAPE,
    2,
    "QD TC 5C 4D 9H/QH 6D 6S 5D 4S 3H/3S 8C JD 8D 2H TS/KC JH 6H TH 9C 8H 7S/AD TD 9S 7H 6C 5H"
    "/9D 4C AH 7C/KS 2S 3D QS 8S KH QC/KD JS 2D 4H JC|5S 7D -|3 0 0 1|A",
    "6c 6h 6h",
)
WIN = written(Goal.WIN, 2, "JS QS KS///////|- - -|13 13 13 10|A", "1a 1b 1h bh ah")


def play(puzzle, moves, automatic=True):
    position, turns = puzzle.position, []
    for move in read_moves(moves):
        position, turn = take_turn(position, move, automatic=automatic)
        turns.append(turn)
    return turns


@pytest.mark.parametrize(
    ("puzzle", "moves", "automatic", "state", "done"),
    [
        (ESCAPE, "", True, State.OPEN, 0),
        (ESCAPE, "4c c4 4c c4", True, State.OPEN, 0),
        (ESCAPE, "6c", True, State.OPEN, 1),
        (ESCAPE, "6c 6h", False, State.OPEN, 1),
        (ESCAPE, "6c 6h", True, State.SOLVED, 2),
        (ESCAPE, "6c 6h 6h", False, State.SOLVED, 2),
        (ESCAPE, "8c", True, State.FAILED, 0),
        (WIN, "1a", True, State.OPEN, 1),
        (WIN, "1a 1b", True, State.SOLVED, 2),
        (WIN, "13 14 1h 4h 3h", False, State.SOLVED, 2),
        (WIN, "1a a3", True, State.FAILED, 2),
    ],
)
def test_judging(searcher, puzzle, moves, automatic, state, done):
    assert judge(searcher, puzzle, play(puzzle, moves, automatic)) == Progress(state, done)


def test_nothing_unproved_fails_a_player(searcher, monkeypatch):
    monkeypatch.setattr(judging, "ESCAPE_NODES", 1)
    monkeypatch.setattr(judging, "WIN_NODES", 1)
    assert judge(searcher, ESCAPE, play(ESCAPE, "1c")).state is State.OPEN
    assert judge(searcher, WIN, []).state is State.OPEN


@pytest.mark.parametrize(
    ("moves", "explanation"),
    [
        ("8c", "After that, you run out of room. A♦ stays buried whatever you play."),
        ("3c", "After that, no card can move."),
    ],
)
def test_a_dead_end_is_explained(searcher, moves, explanation):
    refutation = refute(searcher, ESCAPE, play(ESCAPE, moves))
    assert refutation.reason.in_words() == explanation
    assert (refutation.kept, refutation.better) == (0, ESCAPE.line[0])


def test_a_slow_win_is_explained(searcher):
    refutation = refute(searcher, WIN, play(WIN, "1a a3"))
    assert refutation.reason.in_words() == (
        "You have no moves left. Q♠ still covers a lower card of its suit."
    )
    assert (refutation.kept, refutation.better.source) == (1, "1")


@pytest.mark.parametrize("automatic", [True, False])
def test_random_attempts_fail_only_when_lost_and_are_shown_better(searcher, automatic):
    random, failures = Random(1), 0
    for puzzle in map(shipped.puzzle, SAMPLE):
        position, turns = puzzle.position, []
        while (state := judge(searcher, puzzle, turns).state) is State.OPEN and len(turns) < 30:
            move = random.choice(legal_moves(position))
            position, turn = take_turn(position, move, automatic=automatic)
            turns.append(turn)
        if state is not State.FAILED:
            continue
        failures += 1
        refutation = refute(searcher, puzzle, turns)
        shown = reduce(apply, sum(refutation.line, ()), position)
        kept = turns[: refutation.kept]
        _, better = take_turn(position_after(puzzle.position, kept), refutation.better)
        assert judge(searcher, puzzle, [*kept, better]).state is not State.FAILED
        if puzzle.goal is Goal.ESCAPE:
            assert searcher.solve(position).verdict is Verdict.UNWINNABLE
            assert not list(Reach(shown, 100))
        elif shown.is_won:
            assert score_of(sum((*turns, *refutation.line), ())) > puzzle.length
    assert failures > len(SAMPLE) / 2


def wins_within(position, moves, seen):
    """Every line, with no bound and no automatic move."""
    if moves < 0 or (position.shape, moves) in seen:
        return False
    seen.add((position.shape, moves))
    return position.is_won or any(
        wins_within(shift(position, move), moves - (not is_home(move.target)), seen)
        for move in distinct_moves(position)
    )


@pytest.mark.thorough
def test_the_shortest_search_agrees_with_trying_every_line(searcher):
    random, rules = Random(2), replace(THREECELL, columns=4, cells=2)
    for _ in range(40):
        cards = random.sample(range(40, 52), 12)
        columns = (*(tuple(cards[start::3]) for start in range(3)), ())
        position = Position(rules, columns, (None, None), home=(10,) * 4)
        best = win_within(searcher, position, 6, 10**5)
        if best.verdict is Verdict.WINNABLE:
            assert reduce(apply, best.moves, position).is_won
        assert not wins_within(position, best.score - 1 if best.moves else 6, set())


@pytest.mark.parametrize("key", ["threecell", "freecell", "seahaven", "stalactites-twos"])
def test_a_position_from_any_game_can_become_a_puzzle(searcher, key):
    deals = (numbered_deal(GAMES[key], number) for number in range(1, 20))
    positions = (
        position
        for deal in deals
        for position in positions_along(deal, as_turns(deal, searcher.solve(deal).moves))[2:8]
    )
    puzzle = next(filter(None, (escape_from(searcher, position) for position in positions)))
    assert judge(searcher, puzzle, as_turns(puzzle.position, puzzle.line)).state is State.SOLVED


def test_a_position_with_no_right_or_no_wrong_choice_is_no_puzzle(searcher):
    assert escape_from(searcher, position_after(ESCAPE.position, play(ESCAPE, "8c"))) is None
    assert escape_from(searcher, WIN.position) is None
