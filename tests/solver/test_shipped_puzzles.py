from collections import Counter
from dataclasses import replace
from hashlib import sha256
from random import Random

import pytest
from django.core.management import CommandError, call_command

from game.engine.turns import as_turns, redo_turn
from game.solver.puzzles import shipped
from game.solver.puzzles.escapes import only_way
from game.solver.puzzles.judging import State, judge
from game.solver.puzzles.proving import fault_in
from game.solver.puzzles.puzzle import Goal
from tests.support.reference import single_card_verdict, verdict_of

# Add a pin for each new batch, and never change one.
PINS = {1_000: "d7983c12e62b86b36e61d5e8204dd17cfefb98d0695ffc669822cb35c5ab14c3"}


def every(goal=None):
    puzzles = map(shipped.puzzle, range(1, shipped.count() + 1))
    return [puzzle for puzzle in puzzles if goal in (None, puzzle.goal)]


@pytest.fixture
def empty_set(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "PUZZLES", tmp_path / "puzzles.tsv")
    shipped.PUZZLES.touch()
    shipped.forget()
    yield shipped.PUZZLES
    shipped.forget()


def test_a_number_names_the_same_puzzle_for_ever():
    lines = shipped.PUZZLES.read_text().splitlines()
    assert max(PINS) == len(lines)
    for count, digest in PINS.items():
        assert sha256("\n".join(lines[:count]).encode()).hexdigest() == digest


@pytest.mark.parametrize("number", [0, -1, 10**6])
def test_other_numbers_name_none(number):
    with pytest.raises(LookupError, match="numbered from 1"):
        shipped.puzzle(number)


def test_both_kinds_run_from_gentle_to_fiendish():
    assert max(shipped.ratings()[:20]) < 800
    assert len({puzzle.position.shape for puzzle in every()}) == shipped.count() >= 1_000
    for goal in Goal:
        bands = Counter((puzzle.rating - 700) // 425 for puzzle in every(goal))
        assert min(bands[band] for band in range(4)) >= 15


@pytest.mark.thorough
def test_every_puzzle_is_proved_and_its_solution_accepted(searcher):
    for number, puzzle in enumerate(every(), 1):
        assert fault_in(searcher, puzzle) is None, number
        turns = as_turns(puzzle.position, puzzle.line)
        assert judge(searcher, puzzle, turns[:-1]).state is State.OPEN, number
        assert judge(searcher, puzzle, turns).state is State.SOLVED, number


@pytest.mark.parametrize("goal", Goal)
def test_a_false_claim_is_caught(searcher, goal):
    puzzle = every(goal)[0]
    assert fault_in(searcher, replace(puzzle, length=puzzle.length + 1))
    assert fault_in(searcher, replace(puzzle, line=puzzle.line[1:]))


@pytest.mark.thorough
def test_fc_solve_agrees_on_a_sample(searcher):
    for puzzle in Random(1).sample(every(Goal.ESCAPE), 20):
        traps = only_way(searcher, puzzle.position).traps
        assert {single_card_verdict(trap.choice.after) for trap in traps} == {"unwinnable"}
        assert verdict_of(redo_turn(puzzle.position, puzzle.line)) == "winnable"
    for puzzle in Random(1).sample(every(Goal.WIN), 10):
        assert single_card_verdict(puzzle.position) == "winnable"


def test_the_command_only_appends_and_always_makes_the_same(empty_set):
    call_command("make_puzzles", escapes=1, wins=1)
    first = empty_set.read_text()
    call_command("make_puzzles", escapes=1, check=True)
    assert empty_set.read_text().startswith(first)
    assert len({puzzle.position for puzzle in every()}) == 3

    empty_set.write_text("")
    shipped.forget()
    call_command("make_puzzles", escapes=1, wins=1)
    assert empty_set.read_text() == first


@pytest.mark.parametrize(("options", "said"), [({}, "Say what"), ({"wins": -1}, "negative")])
def test_the_command_refuses_nonsense(empty_set, options, said):
    with pytest.raises(CommandError, match=said):
        call_command("make_puzzles", **options)
