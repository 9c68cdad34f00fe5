from tests.support.fuzzing import fuzz


def test_fuzzing_finds_only_clean_errors():
    outcomes = fuzz(rounds=1000, seed=1)
    assert outcomes.total() == 2000
    assert min(outcomes.values()) > 50
