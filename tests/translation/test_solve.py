"""Solve in another language, and typed with an input method."""

import json
from itertools import count
from random import Random

import pytest
from django.test import Client

from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.models import Allowance, Paste
from game.notation.boards import write_board
from game.notation.moves import read_move
from game.notation.named_deals import read_deal_or_board
from game.notation.numbers import read_deal_number
from game.notation.solution_reader.solutions import read_solution
from game.services import limits
from tests.translation.pseudo import IN_PSEUDO, pseudo_locale, widened

pytestmark = pytest.mark.django_db

DEAL = numbered_deal(THREECELL, 1)
FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
JAPANESE = FULL_WIDTH | str.maketrans(",-", "、ー")
FOUND = "We found moves after your board, and played them."


def answer_to(board, moves=""):
    return Client().post("/solve/", {"board": board, "moves": moves})["Location"]


def in_pseudo(address):
    with pseudo_locale():
        return Client().get(address, headers=IN_PSEUDO).text


@pytest.mark.parametrize("padding", ["", "\n# " + "long " * 5000], ids=["short", "long"])
def test_an_answer_stores_no_words_and_follows_its_reader(padding):
    address = answer_to(f"1\n3a 3a 3b{padding}")
    entry = Paste.objects.get().entry
    assert (entry["notes"], entry["report"]) == ([], [])
    assert len(json.dumps(entry)) < 1000
    page = in_pseudo(address)
    assert widened(FOUND) in page
    assert f"{widened('Move')} 2 (3a)" in page
    assert "Move 2 (3a) is illegal." in Client().get(address).text


def test_the_same_paste_has_one_address_in_every_language(client):
    with pseudo_locale():
        for headers in (IN_PSEUDO, {}):
            client.post("/solve/", {"board": "1\n3a 3a"}, headers=headers)
    assert Paste.objects.count() == 1


def test_a_text_too_long_even_to_pack_still_says_where_it_stopped():
    address = answer_to("1", f"3a 3a\n// {Random(1).randbytes(30_000).hex()}")
    assert len(json.dumps(Paste.objects.get().entry)) < 1000
    assert "only as far as move 1." in Client().get(address).text


def test_an_earlier_releases_remarks_follow_the_reader_if_its_text_bears_them_out():
    address = answer_to("1\n3a 3a")
    entry = {"notes": [FOUND], "report": ["Move 2 (3a) is illegal."], "is_cut_short": True}
    Paste.objects.update(entry=entry | {"board": "1\n3a 3a"})
    assert widened(FOUND) in in_pseudo(address)
    Paste.objects.update(entry=entry | {"board": "1", "moves": "3a"})
    assert "Move 2 (3a) is illegal." in in_pseudo(address)


@pytest.mark.parametrize("keys", [FULL_WIDTH, JAPANESE], ids=["full-width", "Japanese"])
def test_an_input_methods_characters_read_as_plain_ones(keys):
    assert read_deal_number(" #11,982 ".translate(keys)) == 11_982
    assert read_move("36v3".translate(keys)) == read_move("36v3")
    for board in (write_board(DEAL), "1", "1\n3a 32"):
        assert read_deal_or_board(board.translate(keys), THREECELL, None)[1].position == DEAL
    for moves in ("3a, 3-2 7b", "6D -> 7C, JD to cell"):
        assert read_solution(moves.translate(keys)) == read_solution(moves)


def test_a_reader_with_no_cookies_pays_what_an_answer_took_and_no_more():
    address = answer_to("1\n3a 3a")
    posters = list(Allowance.objects.values_list("key", "used"))
    deposits = limits.MOST[limits.READING] // limits.READING_DEPOSIT
    assert {Client().get(address).status_code for _ in range(deposits + 1)} == {200}
    assert list(Allowance.objects.values_list("key", "used")) == posters


def test_slow_answers_use_up_the_allowance_of_a_reader_with_no_cookies(monkeypatch):
    address = answer_to("1\n3a 3a")
    monkeypatch.setattr(limits.time, "thread_time", count(step=6).__next__)
    assert [Client().get(address).status_code for _ in range(3)] == [200, 200, 429]
