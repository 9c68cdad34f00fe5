"""Stalactites and Antares, against exhaustive search by the engine."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate
from random import Random

import pytest

from game.engine.dealing import numbered_deal
from game.engine.games import GAMES
from game.engine.moves import Move, apply, legal_moves, shift
from game.engine.piles import NUMBERED_FOUNDATIONS, is_home
from game.engine.rules import Build, EmptyColumn, RunLimit
from game.engine.turns import send_home, take_turn
from game.notation.moves import read_moves, spell
from game.solver.advice import HINT_WIDTH, next_in_plan, short_line
from game.solver.puzzles.commitments import Reach, commitments_made, distinct_moves
from game.solver.puzzles.judging import State, judge
from game.solver.puzzles.making import escape_from
from game.solver.puzzles.refuting import refute
from game.solver.small import supports
from tests.support.exhaustive import checked, endgame, explore
from tests.support.positions import position, random_play, stalactites_endgame, wins

BY_ONES, BY_TWOS, ANTARES = GAMES["stalactites"], GAMES["stalactites-twos"], GAMES["antares"]
each_game = pytest.mark.parametrize("rules", [BY_ONES, BY_TWOS, ANTARES], ids=lambda r: r.key)


@pytest.mark.parametrize(
    ("rules", "lost"),
    [(BY_ONES, [1, 2, 16, 64, 69, 91]), (BY_TWOS, [5, 25, 36, 38, 57, 64, 75, 85]), (ANTARES, [])],
    ids=["ones", "twos", "antares"],
)
def test_the_first_hundred_deals(searcher, rules, lost):
    verdicts = {n: checked(searcher, numbered_deal(rules, n)) for n in range(1, 101)}
    assert {n: v for n, v in verdicts.items() if v != "winnable"} == dict.fromkeys(
        lost, "unwinnable"
    )


def least_score(start):
    """Trying every move, to every foundation. None if there is no win."""
    known = {}

    def least(now):
        if now.is_won:
            return 0
        if now.shape not in known:
            onward = [(least(shift(now, move)), move) for move in distinct_moves(now)]
            scores = [
                rest + (not is_home(move.target)) for rest, move in onward if rest is not None
            ]
            known[now.shape] = min(scores, default=None)
        return known[now.shape]

    return least(start)


@pytest.mark.parametrize("rules", [BY_ONES, BY_TWOS], ids=lambda rules: rules.key)
@pytest.mark.thorough
def test_stalactites_endgames_get_their_verdict_and_their_least_score(searcher, rules):
    random, scores = Random(rules.key), Counter()
    for _ in range(50):
        start = stalactites_endgame(rules, random, random.randint(7, 10), random.randint(1, 2))
        if random.random() < 0.3:
            start = apply(start, Move("1", "b"))
        least, answer = least_score(start), short_line(searcher, start, 100)
        scores[least] += 1
        if least is None:
            assert answer.verdict == "unwinnable"
        else:
            assert (wins(start, answer.moves), answer.score) == (True, least)
            assert all(m.target in NUMBERED_FOUNDATIONS for m in answer.moves if is_home(m.target))
    assert min(scores[None], scores[0], scores[2]) >= 3


@pytest.mark.parametrize(
    "rules",
    [
        ANTARES,
        replace(ANTARES, key="supermoves", run_limit=RunLimit.SUPERMOVE),
        replace(ANTARES, key="kings only", empty_column=EmptyColumn.LAST_RANK),
    ],
    ids=lambda rules: rules.key,
)
def test_endgames_down_to_the_count_of_positions(searcher, rules):
    random, verdicts = Random(rules.key), Counter()
    for _ in range(200 if rules is ANTARES else 50):
        start = endgame(rules, random)
        spent = searcher.nodes_spent
        verdict = checked(searcher, start)
        verdicts[verdict] += 1
        if verdict == "winnable":
            assert wins(start, short_line(searcher, start, 50).moves)
        else:
            assert explore(start, lambda now: send_home(now)[0])[1] == searcher.nodes_spent - spent
            assert not explore(start, lambda now: now)[0]  # so no safe move lost it
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 5


def test_a_count_is_written_just_where_the_piles_leave_it_open():
    start = position("9H//KS KH KD KC/*/TS 8S 8C/9S", rules=ANTARES)

    def written(card, support):
        return spell(*supports.moves_of(start, [card << 6 | support]))

    eight_of_spades, ten_of_spades = start.columns[4][1], start.columns[4][0]
    assert written(eight_of_spades, supports.PARENT + 1) == "51v2"  # the club would fit as well
    assert written(eight_of_spades, supports.PARENT) == "56"
    assert written(ten_of_spades, supports.TABLE) == "52v3"


def test_a_group_may_be_longer_than_a_run(searcher):
    rules = replace(ANTARES, columns=2, cells=0)
    in_order = " ".join(rank + suit for rank in "KQJT98" for suit in "CDHS")
    start = position(f"/7C {in_order}", rules=rules)
    answer = searcher.solve(start)
    assert wins(start, read_moves(" ".join(map(spell, answer.moves))))
    assert max(move.size for move in answer.moves) > 15


@each_game
def test_a_spent_budget_is_unknown_and_never_lost(searcher, rules):
    for nodes in (1, 2, 20):
        spent = searcher.nodes_spent
        assert searcher.solve(numbered_deal(rules, 3), nodes).verdict == "unknown"
        assert 0 < searcher.nodes_spent - spent <= nodes


@each_game
def test_a_won_position_needs_no_move(searcher, rules):
    deal = numbered_deal(rules, 3)
    *_, won = accumulate(searcher.solve(deal).moves, apply, initial=deal)
    answer = short_line(searcher, won, HINT_WIDTH)
    assert (answer.verdict, answer.moves) == ("winnable", ())


def test_rules_that_no_search_knows_get_no_verdict(searcher):
    for change in ({"build": Build.SUIT}, {"empty_column": EmptyColumn.ANY}):
        with pytest.raises(NotImplementedError, match="Stalactites"):
            searcher.solve(numbered_deal(replace(BY_ONES, **change), 1))


@each_game
@pytest.mark.parametrize("automatic", [True, False])
def test_a_plan_leads_to_the_win(searcher, rules, automatic):
    for number in (3, 4):
        now = start = numbered_deal(rules, number)
        plan = short_line(searcher, start, 100).moves
        for _ in plan:
            if not now.is_won:
                now, _ = take_turn(now, next_in_plan(start, plan, now), automatic=automatic)
        assert now.is_won


def test_an_empty_column_of_each_half_is_a_choice_of_its_own():
    start = position("QS KS/QH KH", rules=ANTARES)
    assert {move.target for move in distinct_moves(start) if move.source == "1"} == {"3", "5", "a"}


@pytest.mark.parametrize(
    "start",
    [
        position("KC QC JC/KD QD JD/KH QH JH/KS/JS QS TS", rules=ANTARES),
        position("KC QC JC/KD QD JD/KH QH/KS/TS QS JH/JS", rules=ANTARES),
        stalactites_endgame(BY_ONES, Random(1), 10),
    ],
    ids=["antares", "antares, mixed", "stalactites"],
)
def test_each_commitment_within_reach_counts_as_one(start):
    start = send_home(start)[0]
    assert {commitments_made(start, choice.moves) for choice in Reach(start, 20)} == {1}


@each_game
def test_a_lost_game_becomes_a_puzzle_whose_slips_are_refuted(searcher, rules):
    def puzzles():
        for number in range(3, 200):
            for before, _, after in random_play(rules, number, Random(number), 40):
                if searcher.solve(after, 20_000).verdict != "winnable":
                    yield escape_from(searcher, before)
                    break

    puzzle = next(filter(None, puzzles()))
    states = Counter()
    for choice in Reach(puzzle.position, 5):
        turns = [*((move,) for move in choice.preparation), choice.turn]
        state = judge(searcher, puzzle, turns).state
        states[state] += 1
        if state is State.FAILED and not choice.preparation:
            better = refute(searcher, puzzle, turns).better
            assert better in legal_moves(puzzle.position)
            assert checked(searcher, shift(puzzle.position, better)) == "winnable"
    assert set(states) == {State.SOLVED, State.FAILED}
