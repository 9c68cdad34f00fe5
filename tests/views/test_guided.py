"""The guided first game, and the offer of it."""

import pytest
from django.contrib.sessions.models import Session

from game.engine.cards import BY_CODE
from game.engine.moves import legal_moves, move_of_card
from game.engine.turns import take_turn
from game.models import Game
from game.modes.guided import tour
from game.notation.history import History
from game.notation.moves import spell
from game.solver.grading import grade
from tests.support.players import first_move, position_on, searcher, win

START = "/guided-game/"


def pointed_move(page):
    card = BY_CODE[page.attribute(".hinted", "data-card")]
    return spell(move_of_card(position_on(page.piles), card, page.attribute(".aimed", "data-pile")))


def test_the_offer_goes_with_the_first_move(guest):
    assert guest.open().attribute(".offer", "action") == START
    first_move(guest)
    guest.submit("/new/")
    assert not guest.open().all(".offer, [href*='offer.']")


def test_declining_is_for_good_and_stores_nothing(guest):
    cards = guest.open().piles
    page = guest.submit("/guided-game/decline/")
    assert (page.piles, page.all(".offer"), guest.open().all(".offer")) == (cards, [], [])
    assert not Session.objects.exists()


@pytest.mark.parametrize("path", ["/how-to-play/", "/learn/"])
def test_other_pages_lead_to_it(guest, path):
    assert guest.get(path).all(f"form[action='{START}'] button")


def test_the_deal_is_easy_and_the_tour_keeps_the_win():
    assert grade(searcher(), tour.TOUR.start, 200_000).difficulty == "easy"
    assert searcher().solve(tour.TOUR.positions[-1]).verdict == "winnable"


@pytest.mark.parametrize("automatic", ["yes", "no"])
def test_the_marks_lead_through_the_tour_to_a_first_win(guest, automatic):
    page = guest.submit(START)
    while page.all(".hinted"):
        page = guest.send(move=pointed_move(page), automatic=automatic)
        assert page.status_code == 200
    assert page.text(".tutor") == tour.HANDOVER
    assert guest.open().url == page.url
    assert not first_move(guest).all(".tutor button, .hinted")
    assert win(guest).text("[data-achievement]") == "Your first win!"


@pytest.mark.parametrize("automatic", [True, False])
def test_any_other_move_gets_a_legal_mark_or_a_way_back(automatic):
    history = History(tour.TOUR.start, tour.TOUR.start)
    for step in tour.TOUR.steps:
        coached = tour.remark_on(history)
        assert coached.words == step.words
        for move in legal_moves(history.position):
            position, turn = take_turn(history.position, move, automatic=automatic)
            after = history.after(turn, position)
            remark = tour.remark_on(after)
            is_on_tour = remark.pointer in legal_moves(position) or remark.words == tour.HANDOVER
            assert is_on_tour or remark.way_back == "undo"
            assert tour.remark_on(after.undo()) == coached
        position, turn = take_turn(history.position, coached.pointer, automatic=automatic)
        history = history.after(turn, position)


def test_any_cell_will_do_and_a_second_start_resumes(guest):
    guest.submit(START)
    assert pointed_move(guest.play("4h 21 4c")) == "14v2"
    assert guest.submit(START).version == 3
    assert Game.objects.count() == 1
