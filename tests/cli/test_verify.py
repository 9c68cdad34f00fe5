import json

import pytest

from tests.support.positions import WIN_1


@pytest.mark.parametrize(
    ("moves", "status", "says"),
    [
        (WIN_1, 0, "This solution wins"),
        ("6a 12", 1, "Move 2 (12) is illegal"),
        ("6a 12", 1, "Freecells: 3D - -"),
        ("6a", 1, "Every move is legal, but the game isn't won: 52 cards aren't home.\n"),
        ("3♦ to a cell, A♣ out", 1, "Move 2 (A♣ out) is illegal"),
        ("6a 6x 7b", 2, "isn't a move"),
    ],
)
def test_exit_statuses(threecell, moves, status, says):
    result = threecell("verify", 1, "--moves", "-", stdin=moves)
    assert result.status == status
    assert says in (result.err if status else result.out)


@pytest.mark.parametrize("rules", ["threecell", "penguin", "10x10", "stalactites", "antares"])
def test_the_commands_feed_each_other(threecell, tmp_path, rules):
    board = threecell("deal", 5, "--rules", rules).out
    (tmp_path / "board").write_text(board, encoding="utf-16")
    source = ["--board", tmp_path / "board", "--rules", rules]
    assert threecell("deal", *source).out == board
    assert json.loads(threecell("solve", *source, "--json").out)["deal"] is None
    solution = threecell("solve", *source).out
    assert threecell("verify", *source, "--moves", "-", stdin=solution).status == 0


def test_an_ambiguous_board_names_the_option(threecell):
    cards = " ".join(line[2:] for line in threecell("deal", 1).out.splitlines()[2:])
    result = threecell("deal", "--board", "-", stdin=cards)
    assert (result.status, "--layout" in result.err) == (2, True)
    chosen = threecell("deal", "--board", "-", "--layout", "columns", stdin=cards)
    assert chosen.out == threecell("deal", 1).out


def test_notes_leave_a_wins_output_as_it_is(threecell):
    plain = threecell("verify", 1, "--moves", "-", stdin=WIN_1)
    noted = threecell("verify", 1, "--moves", "-", stdin=WIN_1.replace("h", "F"))
    assert (noted.status, noted.out) == (0, plain.out)
    assert (plain.err, noted.err) == ("", "Note: We read F as the foundation.\n")


def test_a_reader_that_stops_early_does_not_make_it_a_win(threecell, monkeypatch):
    def refuse(text):
        raise BrokenPipeError

    monkeypatch.setattr("sys.stderr.write", refuse)
    assert threecell("verify", 1, "--moves", "-", stdin="3a 32").status == 1
