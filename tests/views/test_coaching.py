"""Hints that say what they are for, and the coach."""

import pytest

from game.engine.cards import CODES
from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.engine.turns import as_turns, position_after
from game.models import Game
from game.services.play import deals, secrecy
from game.solver.advice import short_line
from game.wording.phrases import FACES
from game.wording.purposes import HORIZON, purpose_of
from tests.support.players import first_move, searcher, win
from tests.support.positions import DEAL_1, STUCK_1, WIN_1

NUMBERS = ["two", "three", "four", "five", "six"]


@pytest.mark.parametrize("number", range(1, 6))
def test_each_purpose_comes_true_when_it_says(number):
    position = numbered_deal(THREECELL, number)
    line = as_turns(position, short_line(searcher(), position, 100).moves)
    assert len(NUMBERS) + 1 == HORIZON
    while line:
        said = purpose_of(position, line)
        turns = next((n for n, word in enumerate(NUMBERS, 2) if f" in {word} moves" in said), 1)
        then = position_after(position, line[:turns])
        if "frees a cell" in said:
            assert then.cells.count(None) > position.cells.count(None)
        elif "frees" in said:
            card = FACES.index(said.split()[2].rstrip("."))
            assert position.locate(card)[1] > 1, CODES[card]
            assert then.is_home(card) or (then.fits_home(card) and then.locate(card)[1] == 1)
        elif "empties" in said:
            assert then.columns.count(()) > position.columns.count(())
        elif "wins" in said:
            assert then.is_won
        else:
            assert said.startswith("It's on the way to a win")
        position, line = position_after(position, line[:1]), line[1:]


def test_a_hint_gives_its_purpose_and_marks_the_game_as_helped(guest):
    guest.open(DEAL_1)
    said = guest.command("hint").text("[data-hint] p")
    assert said.startswith("Move ")
    assert " This frees " in said
    assert Game.objects.get().is_helped


@pytest.fixture
def coached(guest):
    guest.submit("/settings/", only="coach", coach="on")
    guest.open(DEAL_1)
    return guest


def test_the_coach_warns_at_the_losing_move_and_leads_back(coached):
    pages = [coached.play(move) for move in STUCK_1.split()]
    assert not pages[0].all("[data-hint]")
    warned = next(page for page in pages if page.all("[data-hint=unwinnable]"))
    assert "You could still win one move ago. The misstep was" in warned.text("[data-hint]")
    assert not coached.command("rewind").all("[data-hint]")
    assert coached.command("hint").attribute("[data-hint]", "data-hint") != "unwinnable"


def test_a_coached_win_counts_as_helped_though_the_coach_never_spoke(coached):
    coached.play(WIN_1[:2])
    assert "with help" in coached.send(plays=WIN_1[3:]).text("#share")


def test_the_coach_keeps_out_of_ranked_games_and_their_deals(ada):
    ada.submit("/settings/", only="coach", coach="on")
    ada.submit("/streak/")
    first_move(ada)
    win(ada)
    ada.submit("/streak/")
    ada.open(DEAL_1)
    deal = deals.saved(deals.numbered(THREECELL, 1))
    Game.objects.filter(result="open").update(deal=deal)
    secrecy.guard(deal)
    assert not ada.play(STUCK_1).all("[data-hint]")
    assert not Game.objects.filter(is_helped=True).exists()


def test_the_menu_says_so_on_a_deal_that_the_coach_may_not_watch(ada):
    assert "The coach stays quiet" not in ada.open(DEAL_1).text()
    ada.submit("/daily/")
    url = ada.command("resign", confirm="yes").url
    page = ada.submit(f"{url}replay/", move=0)
    assert "The coach stays quiet" in page.text()


@pytest.mark.parametrize("automatic", ["on", ""])
def test_a_hint_claims_the_win_only_for_the_move_that_makes_it(guest, automatic):
    guest.submit("/settings/", theme="system", automatic_moves=automatic)
    guest.open("/puzzles/173/")
    said = []
    while guest.page.status == "playing":
        said.append(guest.command("hint").text("[data-hint]"))
        guest.play(Game.objects.get().hint)
    assert [hint for hint in said if "wins the game" in hint] == said[-1:]
    assert not [
        hint
        for hint in said
        if "a win in" in hint and "in two" not in hint and "in one" not in hint
    ]
