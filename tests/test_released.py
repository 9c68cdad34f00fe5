"""Everything that a release offered still takes the same calls, at the same path."""

import inspect
import re
import subprocess
import sys
from pkgutil import resolve_name

import pytest

from game.notation.moves import read_move
from tests.support.sample_site import FIXTURES
from tests.support.tools import ROOT

Parameter = inspect.Parameter
OFFERED = [
    line for listing in FIXTURES.glob("*.api.txt") for line in listing.read_text().splitlines()
]


def breaks_a_call(line):
    """A line is `module:name(required, optional=, *, keyword=)`, or a path alone."""
    path, _, parameters = line.removesuffix(")").partition("(")
    found = resolve_name(path)
    if "(" not in line:
        return False
    signature = inspect.signature(found)
    by_position = parameters.partition("*")[0].replace("=", "").replace(",", " ").split()
    named = [word for word in parameters.split(", ") if word and word[0] != "*"]
    required = {word: None for word in named if not word.endswith("=")}
    try:
        signature.bind(**required)
        signature.bind(**{word.removesuffix("="): None for word in named})
        signature.bind_partial(*by_position)
    except TypeError:
        return True
    return list(signature.parameters)[: len(by_position)] != by_position


def test_every_released_name_takes_its_calls():
    assert len(OFFERED) > 500
    assert [line for line in OFFERED if breaks_a_call(line)] == []


def test_a_changed_signature_would_be_noticed():
    assert breaks_a_call("game.engine.dealing:numbered_deal(number, rules)")
    assert breaks_a_call("game.engine.dealing:numbered_deal(rules, number=)")


def test_old_paths_import_in_every_way(ada):
    import game.services.streaks
    from game.services.boards import Board, daily_score
    from game.views.board import address_of

    from game.services import games, play, standings

    page = ada.submit("/streak/")
    mine = game.services.streaks.open_games().get()
    play.perform(games.by_code(mine.code), play.Play(read_move("1a"), version=0))
    assert (address_of(mine), ada.open(page.url).version) == (page.url, 1)
    assert standings.tally_of(mine.player_id, "threecell").wins == 0
    assert isinstance(daily_score("2026-01-01"), Board)


@pytest.mark.process
def test_the_documented_example_prints_what_it_says():
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/interfaces.md").read_text(), re.S)[1]
    printed = subprocess.check_output([sys.executable, "-c", example], text=True)
    assert printed.splitlines() == re.findall(r"  # (.*)", example)
