import json

import numpy as np
import pytest

from game.engine.games import FREECELL
from game.solver.weights import FAST, Weights
from tests.tuning import __main__ as command
from tests.tuning.evolution import Evolution
from tests.tuning.tuner import TRIAL_DEALS, Judge, tune

POOR = FAST._replace(move=1200)  # so shy of long lines that it searches far too broadly


def test_evolution_follows_a_narrow_slanting_valley_to_its_floor():
    floor = np.array([3, -2, 5, 1])
    evolution = Evolution(size=4, population=12, seed=1)
    for _ in range(120):
        evolution.advance(lambda at: np.sum((np.cumsum(at - floor) * [100, 30, 3, 1]) ** 2))
    assert evolution.mean == pytest.approx(floor, abs=0.001)


def test_tuning_is_seeded_and_gains_on_deals_that_it_never_met():
    found, again = (tune(FREECELL, POOR, generations=6, deals=6, cap=3000, seed=1) for _ in "12")
    assert found == again
    judge = Judge(3000)
    trial = judge.not_lost(FAST, FREECELL, TRIAL_DEALS[:100])
    assert judge.cost(found, trial) < 0.8 * judge.cost(POOR, trial)


@pytest.mark.parametrize(("found", "is_stored"), [(FAST, True), (POOR, False)])
def test_the_command_stores_only_a_gain(tmp_path, monkeypatch, found, is_stored):
    stored = tmp_path / "weights.json"
    stored.write_text('{"penguin": {"kept": 1}}')
    monkeypatch.setattr(command, "TUNED", stored)
    monkeypatch.setattr(command, "fast_for", lambda rules: POOR)
    monkeypatch.setattr(command, "tune", lambda *args, **options: found)
    command.main(["freecell", "--deals", "1", "--cap", "500"])
    tuned = json.loads(stored.read_text())
    assert tuned.pop("penguin") == {"kept": 1}
    assert [Weights(**terms).move for terms in tuned.values()] == [FAST.move] * is_stored


@pytest.mark.parametrize("arguments", [["spider"], ["freecell", "--deals", "0"]])
def test_the_command_names_a_bad_argument(capsys, arguments):
    with pytest.raises(SystemExit):
        command.main(arguments)
    assert repr(arguments[-1]) in capsys.readouterr().err
