import json
import os
import pty
import subprocess
import termios

import pytest

from game.engine.dealing import numbered_deal
from game.engine.games import GAMES, THREECELL
from game.notation.moves import read_moves
from tests.support.positions import wins
from tests.support.server import COMMAND
from tests.support.server import threecell as in_a_process


def test_a_range_as_json(threecell):
    result = threecell("solve", "168-170", "--json")
    lines = [json.loads(line) for line in result.out.splitlines()]
    assert (result.status, result.err) == (0, "")
    assert lines[1] == {"deal": 169, "rules": "threecell", "verdict": "unwinnable", "moves": None}
    for line in (lines[0], lines[2]):
        assert wins(numbered_deal(THREECELL, line["deal"]), read_moves(line["moves"]))


def test_short_is_shorter(threecell):
    plain, short = (threecell("solve", 1, *flag).out.splitlines() for flag in ([], ["--short"]))
    assert short[0].startswith("ThreeCell #1: winnable, score ")
    assert int(short[0].split()[-1]) < int(plain[0].split()[-1])
    assert wins(numbered_deal(THREECELL, 1), read_moves(short[1]))


@pytest.mark.process
def test_all_cores_give_the_same_lines_in_order(threecell, tmp_path):
    parallel = in_a_process(tmp_path, "solve", "1-200", "--json", "--jobs", "0")
    assert parallel.stdout == threecell("solve", "1-200", "--json").out


@pytest.mark.process
def test_a_progress_bar_on_a_terminal():
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run(
        [*COMMAND, "solve", "1-20"], stdout=subprocess.DEVNULL, stderr=terminal, check=True
    )
    assert b"/20 [" in os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)


@pytest.mark.parametrize("source", ["5-1", "1-", "1-x", "0-3"])
def test_bad_ranges(threecell, source):
    result = threecell("solve", source)
    assert (result.status, result.out) == (2, "")
    assert result.err


@pytest.mark.parametrize("key", ["stalactites", "stalactites-twos", "antares"])
def test_the_small_searchs_lines_win_as_written(threecell, key):
    for line in map(
        json.loads, threecell("solve", "6-9", "--json", "--rules", key).out.splitlines()
    ):
        assert wins(numbered_deal(GAMES[key], line["deal"]), read_moves(line["moves"]))
    assert line["deal"] == 9
