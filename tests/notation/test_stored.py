import pytest

from game.engine.moves import Move
from game.engine.refusals import IllegalMove
from game.engine.turns import take_turn
from game.notation.history import MAX_TURNS, History, replay
from game.notation.stored import pack_position, pack_turn, unpack_turn
from tests.support.positions import position


def test_the_stored_forms_are_pinned():
    assert pack_position(position("KS QH//KH", "- QS")) == "KS QH//KH/////|- QS -|13 13 11 11|A"
    turn = (Move("3", "6", 11), Move("a", "hD", 1))
    assert pack_turn(turn) == "36vb,ahD"
    assert unpack_turn("36vb,ahD") == turn


def test_at_the_limit_moves_stop_but_undo_and_restart_work():
    start = position("KS QH/KC/* AS 2S")
    log = "12 21 " * (MAX_TURNS // 2)
    full = History(start, start, log)
    after, turn = take_turn(start, Move("1", "2"), automatic=False)
    with pytest.raises(IllegalMove, match="limit of 10,000 turns"):
        full.after(turn, after)
    assert full.undo().position == after
    assert full.restart().undo().played == log
    assert full.restart().after(turn, after).position == after


def test_restarting_for_ever_keeps_the_log_bounded():
    start = position("KS QH/KC/* AS 2S")
    history = History(start, start)
    for _ in range(4):
        history = History(start, start, history.played + "12 21 " * 3000).restart()
        assert history.played.count(" ") <= MAX_TURNS + 1
    assert replay(start, history.played) == start
