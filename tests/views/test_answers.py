"""What Solve says of a board, at an address of its own."""

import json

import pytest

from game.engine.dealing import numbered_deal
from game.engine.games import FREECELL, GAMES, THREECELL
from game.engine.relatives import roomier, with_cells
from game.models import Owner, Paste
from game.notation.boards import write_board
from game.services import limits
from game.services.mode import Secret
from game.services.play import secrecy
from game.services.study import pastes
from game.views.parts.board_entry import MID_GAME
from tests.support.positions import DEAL_1, STUCK_1, WIN_1
from tests.support.visitor import Visitor

BOARD = write_board(numbered_deal(THREECELL, 1))
FOUR_CELLS = write_board(numbered_deal(FREECELL, 617))


def press(visitor, label):
    button = next(each for each in visitor.page.all("main button") if each.text == label)
    fields = {box.name: box.text for box in visitor.page.all("textarea")}
    return visitor.submit("/solve/", **fields, rules=button.get("value"))


def follow(visitor, label):
    return visitor.open(next(a.get("href") for a in visitor.page.all("main a") if a.text == label))


def draft_on(page):
    return json.loads(page.attribute("#solve", "data-facts"))["draft"]


def test_an_answer_has_an_address_and_leads_back_to_the_text_as_entered(guest):
    typed = "<b>Mine</b>\n" + MID_GAME.partition("\n")[2].lower()
    reply = guest.request("post", "/solve/", {"board": typed, "rules": "freecell"}, follow=False)
    assert (reply.status_code, reply.content) == (302, b"")
    friend = Visitor()
    assert friend.open(reply["Location"]).all("[data-verdict=winnable]")
    assert "foundations" in friend.page.text(".assumed")
    page = follow(friend, "Change the cards")
    assert page.all("#board-text")[0].text.strip() == typed
    assert page.attribute("option[selected]", "value") == "freecell"
    assert draft_on(page)["columns"][0] == ["QS", "7D", "KH"]


def test_the_example_in_the_box_is_a_real_board(guest):
    assert guest.open("/solve/").attribute("#board-text", "autocorrect") == "off"
    example = guest.page.attribute("#board-text", "placeholder")
    assert guest.submit("/solve/", board=example).all("[data-verdict=winnable]")


def test_a_board_with_a_fault_comes_back_as_a_draft(guest):
    page = guest.submit("/solve/", board=BOARD.replace("6D", "6X"))
    assert page.status_code == 422
    assert "6X" in draft_on(page)["columns"][0]
    reply = guest.request("post", "/solve/draft/", {"board": BOARD.replace("6D", "6X")})
    assert reply.json() == draft_on(page)


@pytest.mark.parametrize("text", ["", "0", "no cards", "4C " * 9000], ids=range(4))
def test_text_that_holds_no_board_draws_an_empty_table(guest, text):
    assert not any(guest.request("post", "/solve/draft/", {"board": text}).json()["columns"])


def test_lost_with_three_cells_and_won_with_four(guest):
    page = guest.submit("/solve/", board="617")
    assert page.text("[data-verdict=unwinnable]") == "Lost with three cells, won with four"
    steps = follow(guest, "Show the FreeCell solution")
    assert steps.piles == guest.get("/deals/freecell/617/").piles
    assert guest.get(steps.attribute("#steps", "data-link") + "999").piles["hS"] == ["KS"]
    assert guest.submit("/solve/", board="11982").text("[data-verdict]") == "This can't be won"
    assert (
        guest.get(f"/pastes/{Paste.objects.latest('id').code}/steps/?cells=more").status_code == 404
    )


def test_cells_that_point_to_another_game_are_one_tap_from_it(guest):
    assert "shows four cells" in guest.submit("/solve/", board=FOUR_CELLS).text(".note")
    assert press(guest, "Solve it as FreeCell").all("[data-verdict=winnable]")
    assert not guest.page.all("button[name=rules]")
    full = MID_GAME.replace("KD 9S", "KD 9S 9D 8C").replace("8: 9D 8C", "8:")
    assert guest.submit("/solve/", board=full).status_code == 422
    assert press(guest, "Solve it as FreeCell").piles["d"] == ["8C"]


def test_relatives_go_by_the_rules_data():
    assert (roomier(THREECELL), roomier(FREECELL)) == (FREECELL, None)
    assert with_cells(FREECELL, 3) == [THREECELL]
    assert with_cells(THREECELL, 8) == [GAMES["eight-off"], GAMES["8x8"]]
    assert with_cells(FREECELL, 2) == [GAMES["8x2"]]  # not a game with other foundations
    assert with_cells(GAMES["stalactites"], 4) == []
    assert with_cells(THREECELL, 40) == []


@pytest.mark.parametrize("fields", [{"board": "1", "moves": "3a 32"}, {"board": f"{BOARD}3a 32"}])
def test_a_game_in_progress_is_judged_and_played_from_where_it_stands(guest, fields):
    page = guest.submit("/solve/", **fields)
    assert (page.text("[data-verdict=winnable]"), page.alert) == ("This can still be won", "")
    assert follow(guest, "Show me, step by step").piles == page.piles
    played = guest.submit(page.attribute(".actions form", "action"))
    assert played.piles == page.piles != guest.get("/deals/threecell/2/").piles
    guest.command("undo")
    assert guest.command("undo").piles == Visitor().get(DEAL_1).piles


def test_a_lost_game_in_progress_and_moves_in_both_boxes(guest):
    page = guest.submit("/solve/", board=f"{BOARD}3a 32", moves=STUCK_1)
    assert page.all("[data-verdict=unwinnable]")
    assert "both boxes" in page.text(".assumed")


def test_each_step_names_its_cards_and_shows_them_before_the_move(guest):
    guest.submit("/solve/", board="1", moves=WIN_1)
    page = follow(guest, "Step by step")
    assert page.text("#step-words") == "Move 3 of diamonds to a cell. From column 6."
    assert page.attribute(".hinted", "data-card") == "3D"
    page = follow(guest, "Next")
    assert page.piles["a"] == ["3D"]
    assert page.attribute("[aria-current=step]", "id") == "step-2"


def test_an_old_address_gives_no_help_with_cards_that_now_rank(guest, monkeypatch):
    guest.submit("/solve/", board="1", moves="3a")
    code = Paste.objects.get().code
    secret = Secret("It ranks.")
    # Even where only the moves lead to them.
    monkeypatch.setattr(secrecy, "secret_in", lambda seen: secret if seen.cells[0] else None)
    for path in ("answer/", "steps/", "steps/?cells=more"):
        assert guest.get(f"/pastes/{code}/{path}").status_code == 403
    monkeypatch.setattr(secrecy, "secret_in", lambda seen: secret)
    assert guest.get(f"/solve/?paste={code}").status_code == 403


def test_a_paste_without_its_text_has_an_answer_even_past_the_limit(guest, monkeypatch):
    address = f"/pastes/{pastes.keep(Owner(), numbered_deal(THREECELL, 1), None).code}/answer/"
    with monkeypatch.context() as patch:
        patch.setitem(limits.MOST, limits.SEARCHES, 0)
        assert guest.get(address).text(".answer h2") == "The solver is busy"
    assert guest.get(address).all("#board-text")[0].text.strip() == BOARD.strip()
    assert guest.get("/solve/?paste=%00").status_code == 404
