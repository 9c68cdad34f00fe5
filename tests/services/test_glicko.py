import pytest

from game.modes.puzzle.glicko import Rating, after


def test_the_example_in_glickmans_paper():
    results = [(Rating(1400, 30), True), (Rating(1550, 100), False), (Rating(1700, 300), False)]
    rating = after(Rating(1500, 200, 0.06), results)
    assert rating.value == pytest.approx(1464.06, abs=0.01)
    assert rating.deviation == pytest.approx(151.52, abs=0.01)
    assert rating.volatility == pytest.approx(0.05999, abs=0.00001)


def test_an_upset_moves_a_rating_further_than_an_expected_win():
    player = Rating(1200, 80)
    gains = [after(player, [(Rating(other, 80), True)]).value - 1200 for other in (200, 1200, 3200)]
    assert 0 < gains[0] < gains[1] < gains[2] < 50
