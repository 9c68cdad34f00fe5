import pytest


def test_a_board_in_fc_solves_format(threecell):
    lines = threecell("deal", "#24").out.splitlines()
    assert lines[:3] == [
        "Foundations: H-0 C-0 D-0 S-0",
        "Freecells: - - -",
        ": 4C 2C 9C 8C QS 4S 2H",
    ]
    assert len(lines) == 10


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["0"], "from 1 to"),
        (["1", "--rules", "chess"], "isn't a game"),
        ([], "number"),
        (["--board", "nowhere.txt"], "Can't read"),
    ],
)
def test_wrong_usage(threecell, arguments, cause):
    result = threecell("deal", *arguments)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err
