import pytest

from tests.support.fuzzing import fuzz


@pytest.mark.thorough
def test_fuzzing_finds_only_clean_errors():
    outcomes = fuzz(rounds=1000, seed=1)
    assert outcomes.total() == 2000
    # Each by name: readers that refused everything would leave two of them out of the count.
    kinds = ("board read", "board refused", "solution read", "solution refused")
    assert [kind for kind in kinds if outcomes[kind] <= 50] == []
