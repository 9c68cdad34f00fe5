"""The fewest moves: proved in the background, claimed only when proved, and kept from rivals."""

import re
from datetime import date, timedelta
from threading import current_thread

import pytest
import time_machine
from django.db import connection
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from game import proof_queue, tasks
from game.engine.dealing import numbered_deal
from game.engine.games import GAMES, THREECELL
from game.models import DailyChallenge, Deal, Detour, Game, Logbook, Owner, Tournament
from game.modes.tournament import tournaments
from game.notation.moves import read_moves
from game.notation.stored import pack_position
from game.services import accounts
from game.services.play import deals, secrecy
from game.services.records import logbooks
from game.services.study import best_line, detours, proofs, review
from game.services.upkeep import auditing, pruning
from game.solver.verdict import Answer, Shortest, Verdict
from game.worker import claims, process
from game.worker.claims import Claim
from game.worker.process import Worker
from game.worker.schedule import SETTLING, Schedule
from tests.support.perfect import DEAL, FEWEST, SLIP, START, one_over, perfect, proof, work
from tests.support.players import searcher, sign_up
from tests.support.positions import wins
from tests.support.visitor import HTMX, Visitor

TODAY = date(2027, 3, 3)
DAILY = f"/daily/{TODAY}/"


class Killed(BaseException):
    pass


@pytest.fixture(autouse=True)
def clock(settings):
    settings.PROOF_MB = 80
    with time_machine.travel("2027-03-03 12:10Z") as traveller:
        yield traveller


@pytest.fixture(autouse=True)
def searches(monkeypatch):
    """The real proof of the one deal, made once."""
    asked = []

    def search(searcher, position, *limits):
        asked.append(position)
        assert position == START
        assert len(connection.atomic_blocks) == 1  # the test's own
        return proof()

    monkeypatch.setattr(proofs, "shortest", search)
    return asked


def play(visitor, plays, address=DEAL):
    if address == DEAL:
        visitor.open(DEAL)
    else:
        visitor.submit(address)
    page = visitor.send(plays=plays)
    assert page.status == "won", page.alert
    return page


def deal():
    return deals.saved(deals.numbered(THREECELL, 3))


def as_daily():
    dealt = Deal.objects.create(rules_key="threecell", layout=pack_position(START), is_drawn=True)
    DailyChallenge.objects.create(day=TODAY, deal=dealt)
    secrecy.guard(dealt)
    return dealt


def as_tournament():
    now = timezone.now()
    times = {"opens_at": now, "closes_at": now + timedelta(days=1)}
    tournaments.create(Tournament(slug="cup", name="Cup", rules_key="threecell", **times), [deal()])
    return deal()


def waiting():
    rows = claims.unfinished().filter(queue_name="proofs").order_by("-priority", "enqueued_at")
    return [row.args_kwargs["args"][0] for row in rows]


def marked(page):
    return [row.get("data-player") for row in page.all("[data-player]") if row.xpath(".//svg")]


def test_a_proof_that_follows_the_win_makes_it_perfect(guest, searches):
    page = play(guest, perfect())
    assert (page.text("#result"), searches) == ("You won!", [])
    brief = guest.get(f"{page.url}review/", headers=HTMX)
    assert brief.text("#par").startswith(f"Best known is {FEWEST}.")
    poll = brief.attribute("#par", "hx-get")
    assert guest.get(poll, headers=HTMX).status_code == 204
    work()
    news = guest.get(poll, headers=HTMX)
    assert news.text("#par") == f"Perfect is {FEWEST}. Nobody can do better!"
    assert not news.all("[hx-get]")
    for shown in (news, guest.get(page.url)):
        assert shown.text("#result") == "A perfect game!"
        assert f"🎯 A perfect game in {FEWEST} moves" in shown.html
    stats = guest.get("/stats/")
    assert "Earned" in stats.text("[data-milestone=perfect]")
    assert stats.attribute("[data-over-perfect]", "data-over-perfect") == "0"
    assert list(auditing.disagreements()) == []


def test_moves_taken_back_help_and_a_head_start_are_not_perfect(guest):
    proofs.prove(deal().pk)
    first = one_over().split()[:SLIP]
    undone = play(guest, " ".join([*first, "undo", *perfect().split()[SLIP - 1 :]]))
    assert "taken back" in guest.get(f"{undone.url}review/").text("#par")
    helped, joined = Visitor(), Visitor()
    helped.get(f"{DEAL}solution/")
    joined.submit(f"{undone.url}replay/", move=1)
    pages = [undone, play(helped, perfect()), joined.send(plays=perfect().partition(" ")[2])]
    assert [page.text("#result") for page in pages] == ["You won!"] * 3
    assert guest.get("/stats/").attribute("[data-over-perfect]", "data-over-perfect") == "1"
    assert not helped.get("/stats/").all("[data-over-perfect]")


def test_a_search_that_runs_out_claims_nothing_and_is_not_repeated(guest, monkeypatch):
    line = proof().moves
    monkeypatch.setattr(proofs, "shortest", lambda *_: Shortest(Verdict.WINNABLE, line, 20, 19, 1))
    page = play(guest, perfect())
    work()
    assert guest.get(f"{page.url}review/").text("#par").startswith("Best known is 20.")
    assert guest.get(page.url).text("#result") == "You won!"
    DBTaskResult.objects.all().delete()
    play(Visitor(), perfect())
    proof_queue.add_past_wins()
    assert waiting() == []


def test_a_players_shorter_line_replaces_a_stored_par_and_a_longer_one_does_not(guest):
    Deal.objects.filter(pk=deal().pk).update(par=30, solution="kept", at_least=FEWEST)
    play(guest, f"{one_over().split()[0]} undo {one_over()}")
    assert (deal().par, deal().minimum) == (FEWEST + 1, None)
    stale = deal()
    assert play(Visitor(), perfect()).text("#result") == "A perfect game!"
    best_line.improve(stale, best_line.moves_of(Game.objects.earliest("pk")))
    assert stale.minimum == deal().minimum == FEWEST
    assert wins(START, read_moves(deal().solution))


def test_a_win_that_beats_a_false_proof_takes_back_every_claim(ada, clock, caplog, monkeypatch):
    monkeypatch.setattr(logbooks, "WORTH_WRITING", 1)
    false = {"par": FEWEST + 1, "at_least": FEWEST + 1, "is_proof_tried": True}
    Deal.objects.filter(pk=deal().pk).update(**false)
    first = play(ada, one_over())
    clock.shift(logbooks.SETTLING * 2)
    assert "Earned" in ada.get("/stats/").text("[data-milestone=perfect]")
    better = play(Visitor(), perfect())
    assert (better.text("#result"), ada.get(first.url).text("#result")) == ("You won!",) * 2
    assert ada.get(f"{first.url}review/").text("#par") == f"Best known is {FEWEST}."
    assert "Earned" not in ada.get("/stats/").text("[data-milestone=perfect]")
    assert "the proof is void" in caplog.text


def test_an_ending_promises_no_proof_where_there_can_be_none(guest):
    play(guest, perfect())
    win = Game.objects.get()
    assert proof_queue.awaits_proof(win)
    win.deal.rules_key = "antares"
    assert not proof_queue.awaits_proof(win)


def test_a_win_that_the_solver_missed_is_the_best_known(guest, monkeypatch):
    monkeypatch.setattr(review, "_search_for_par", lambda *_: Answer(Verdict.UNKNOWN))
    play(guest, one_over())
    assert (deal().par, review.with_par(deal()).par) == (None, FEWEST + 1)


def test_the_audit_finds_a_best_line_that_is_false(guest):
    proofs.prove(deal().pk)
    for false in ({"at_least": 21}, {"at_least": 0, "par": 19}, {"par": 1, "solution": "1a"}):
        Deal.objects.update(**false)
        assert [problem[:5] for problem in auditing.disagreements()] == ["Deal "]


def test_an_old_win_gets_its_proof_and_only_a_perfect_one_resets_a_logbook(
    ada, settings, clock, monkeypatch
):
    monkeypatch.setattr(logbooks, "WORTH_WRITING", 1)
    settings.PROOF_MB, bo = 0, sign_up("Bo")
    play(ada, perfect()), play(bo, one_over())
    settings.PROOF_MB, schedule = 80, Schedule()
    schedule.enqueue_due()
    assert (waiting(), "proofs" in schedule.open_queues()) == ([], False)
    clock.shift(SETTLING * 2)
    for game in Game.objects.all():
        logbooks.career_of(Owner(game.player_id))
    schedule.enqueue_due()
    work()
    assert [book.player.username for book in Logbook.objects.all() if book.contents] == ["Bo"]
    assert "Earned" in ada.get("/stats/").text("[data-milestone=perfect]")
    assert "typically 1 move over perfect" in bo.get("/stats/").text("[data-over-perfect]")
    assert len(bo.get("/players/Ada/").all(".perfect-mark")) == 1


def test_events_go_first_and_what_finds_no_room_comes_later(guest, monkeypatch):
    monkeypatch.setattr(proof_queue, "PLACES", 1)
    play(guest, perfect())
    other = deals.saved(deals.numbered(THREECELL, 4))
    late = Game.objects.get()
    late.pk, late.code, late.deal = None, "late", other
    late.save()
    proof_queue.note_win(late)
    daily = as_daily()
    proof_queue.add_events()
    assert waiting() == [daily.pk, deal().pk]
    proof_queue.add_past_wins()
    assert waiting() == [daily.pk, deal().pk, other.pk]


def test_a_proof_that_kills_its_process_is_tried_once_but_a_stop_costs_no_try(
    guest, clock, monkeypatch
):
    tries = []

    def die(*arguments):
        tries.append(1)
        raise Killed

    monkeypatch.setattr(proofs, "shortest", die)
    play(guest, one_over())
    with pytest.raises(Killed):
        work()
    DBTaskResult.objects.update(status="READY", run_after=timezone.now(), worker_ids=[])  # a stop
    with pytest.raises(Killed):
        work()
    clock.shift(claims.LEASE * 2)
    work()
    DBTaskResult.objects.all().delete()
    proof_queue.add_past_wins()
    assert (len(tries), Claim.next_in(tasks.prove_deal.queue_name)) == (2, None)


def test_the_review_names_the_detour_and_plays_a_perfect_line_beside_it(guest):
    page = play(guest, one_over())
    work()
    poll = guest.get(f"{page.url}review/").attribute("#par", "hx-get")
    assert guest.get(poll, headers=HTMX).status_code == 204
    work()
    assert guest.get(poll, headers=HTMX).attribute("[data-detour]", "data-detour") == str(SLIP)
    assert wins(START, read_moves(Detour.objects.get().line))

    def tables(query=""):
        both = guest.get(f"{page.url}compare/{query}")
        cards = (both.all(f"{table} [data-card]") for table in ("#replay", "#beside"))
        return both, *([card.get("aria-label") for card in each] for each in cards)

    fork, mine, best = tables()
    assert fork.all(".fork")
    assert mine != best
    assert fork.text("#beside h2 small") == f"8 of {FEWEST} moves"  # its choice was a move home
    _, mine, best = tables(f"?move={int(fork.attribute('#replay', 'data-move')) - 1}")
    assert mine == best
    _, mine, best = tables(f"?move={FEWEST}")
    assert len(mine) > len(best) == 4
    assert play(guest, perfect()).text("#result") == "You won!"
    assert Game.objects.latest("pk").is_helped
    guest.submit(f"{page.url}compare/", move=5)
    assert guest.page.text("[data-figure=score]") == "5"


def test_a_detour_can_be_a_free_move_in_a_deal_that_needs_no_other(guest):
    hasty = searcher().solve(numbered_deal(GAMES["stalactites"], 8))
    guest.open("/deals/stalactites/8/")
    page = guest.send(plays=best_line.text_of(hasty.moves))
    assert guest.get(f"{page.url}review/").text("#par").startswith("Perfect is 0.")
    work()
    fork = guest.get(f"{page.url}compare/")
    assert re.search(r"The misstep was sending .* home\.$", fork.text(".fork"))
    assert fork.text("#replay h2 small").startswith("0 of")
    assert fork.text("#beside .caption").startswith("Send")


@pytest.mark.parametrize("is_guest", [True, False])
def test_a_detour_goes_with_its_game(guest, clock, is_guest):
    page = play(guest if is_guest else sign_up("Bo", guest), one_over())
    work()
    guest.get(f"{page.url}review/")
    work()
    assert Detour.objects.exists()
    clock.shift(timedelta(days=9))
    if is_guest:
        pruning.prune(3, pastes=False)
    else:
        accounts.delete(Game.objects.get().player)
    assert not Detour.objects.exists()


def test_proofs_give_way_to_dealing_and_to_nothing_else(monkeypatch):
    worker, begun = Worker(), []
    monkeypatch.setattr(process, "_start", lambda work: begun.append(work) or current_thread())
    for queue in ("dealing", "proofs", "backups", "mail"):
        worker._attend_to(queue)
    assert len(begun) == 3
    del worker._threads["dealing"]
    worker._attend_to("proofs")
    worker._attend_to("dealing")
    assert len(begun) == 5


def test_a_detour_that_is_not_proved_is_not_named(guest, monkeypatch):
    monkeypatch.setattr(detours, "win_within", lambda *_: Answer(Verdict.UNKNOWN))
    page = play(guest, one_over())
    for _ in range(2):
        work()
        shown = guest.get(f"{page.url}review/")
    assert (shown.text("#par"), waiting()) == (f"Perfect is {FEWEST}.", [])
    assert not guest.get(f"{page.url}compare/").all(".fork")


@pytest.mark.parametrize(
    ("make", "start", "ranking"),
    [(as_daily, DAILY, f"{DAILY}?by=score"), (as_tournament, "/tournaments/cup/1/", None)],
)
def test_while_a_deal_ranks_only_its_winners_learn_its_minimum(ada, clock, make, start, ranking):
    ranking = ranking or "/tournaments/cup/"
    dealt = make()
    proof_queue.add_events()
    work()
    won = play(ada, perfect(), start)
    assert won.text("#par").startswith(f"Perfect is {FEWEST}.")
    assert "🎯 A perfect game ·" in won.text("#share")
    assert "moves" not in won.text("#share")

    bo, quitter = sign_up("Bo"), Visitor()
    quitter.open(DEAL)
    given_up = quitter.send(plays=f"{perfect().split()[0]} resign!")
    assert given_up.status == "resigned"
    assert not given_up.all("#par")
    for address in (ranking, "/players/Ada/", "/today/", "/tournaments/"):
        assert "perfect" not in bo.get(address).html.lower()
    closed = [f"{won.url}{part}/" for part in ("par", "compare", "solution")]
    for address in (*closed, f"{given_up.url}par/", f"{DEAL}solution/"):
        assert quitter.get(address, headers=HTMX).status_code == 403
    for address in (*closed[1:], f"{won.url}par/?review"):
        assert ada.get(address, headers=HTMX).status_code == 403

    play(bo, one_over(), start)
    assert (marked(bo.get(ranking)), marked(quitter.get(ranking))) == (["Ada"], [])
    clock.shift(timedelta(days=2))
    assert marked(quitter.get(ranking)) == ["Ada"]
    assert review.with_par(Deal.objects.get(pk=dealt.pk)).minimum == FEWEST
