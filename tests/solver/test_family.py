from random import Random

import pytest

from game.engine.dealing import numbered_deal
from game.engine.games import FREECELL, GAMES, NAMED
from game.solver.survey import measure, survey_of
from tests.support.positions import wins
from tests.support.reference import fc_solve_plays, verdict_of

EXPRESSIBLE = {key: rules for key, rules in GAMES.items() if fc_solve_plays(rules)}


@pytest.mark.thorough
@pytest.mark.parametrize("rules", EXPRESSIBLE.values(), ids=EXPRESSIBLE)
def test_verdicts_equal_fc_solves(searcher, rules):
    compared = 0
    for number in Random(rules.key).sample(range(1, 10**6), 25 if rules in NAMED else 5):
        deal = numbered_deal(rules, number)
        answer = searcher.solve(deal, 50_000)  # deeper ones would keep fc-solve for seconds each
        assert wins(deal, answer.moves) == (answer.verdict == "winnable")
        if "unknown" not in (answer.verdict, theirs := verdict_of(deal, 300_000)):
            assert answer.verdict == theirs, number
            compared += 1
    assert compared >= (20 if rules in NAMED else 2)


def test_the_known_unwinnable_freecell_deals(searcher):
    for number in (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948):
        assert searcher.solve(numbered_deal(FREECELL, number)).verdict == "unwinnable"


@pytest.mark.thorough
def test_the_rest_of_microsofts_32000_are_winnable(searcher):
    verdicts = {n: searcher.solve(numbered_deal(FREECELL, n)).verdict for n in range(1, 32001)}
    assert {n: v for n, v in verdicts.items() if v != "winnable"} == {11982: "unwinnable"}


def test_every_game_has_its_survey_and_it_is_the_solvers(searcher):
    assert all(survey_of(rules).is_huntable for rules in NAMED)
    assert not survey_of(GAMES["4x1"]).is_huntable
    assert all(survey_of(rules).deals >= 400 for rules in GAMES.values())
    for key in ("4x4", "10x1"):
        assert measure(searcher, GAMES[key], 400)[:3] == survey_of(GAMES[key])[:3]
