"""A move beside slow work: a class of 40, a hung mail server and a player of 20,000 games."""

import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import requests

from tests.benchmarks.figure import Figure
from tests.support.players import PASSWORD, sign_in, sign_up
from tests.support.positions import DEAL_1
from tests.support.postgres import Postgres
from tests.support.server import Server
from tests.support.tools import free_port
from tests.support.visitor import RemoteVisitor, all_at_once

PUPILS, RESETS, ABANDONED, GAMES = 40, 30, 24, 20_000
PAUSE = 0.05  # between moves

# Half of the heavy player's games are practice on numbered deals, and half are ended streak games.
FILL = f"""
from game.engine.dealing import numbered_deal
from game.engine.games import THREECELL
from game.engine.likeness import traces
from game.models import Deal, Game, Player, Trace
from game.notation.stored import pack_position

heavy = Player.objects.create_user("heavy", password={PASSWORD!r})
others = Player.objects.bulk_create(
    Player(username=f"p{{n}}", name_key=f"p{{n}}") for n in range({GAMES})
)
played = Game.objects.get().played
for n, player in enumerate([heavy] * {GAMES} + others):
    if n % 1000 == 0:
        deals, games, keys = [], [], []
    is_practice, position = player is heavy and n % 2, numbered_deal(THREECELL, n + 2)
    layout = pack_position(position)
    deal = Deal(rules_key=THREECELL.key, layout=layout, number=n + 2 if is_practice else None)
    game = Game(code=f"g{{n}}", deal=deal, player=player, rules_key=deal.rules_key, snapshot=layout)
    if not is_practice:
        game.mode, game.result = "streak", "lost" if player is heavy else "open"
    if player is heavy:
        game.status, game.played = "resigned", " ".join([played] * 60)
    else:
        keys += [Trace(deal=deal, key=key) for key in traces(position)]
    deals.append(deal)
    games.append(game)
    if n % 1000 == 999:
        for model, rows in [(Deal, deals), (Game, games), (Trace, keys)]:
            model.objects.bulk_create(rows)
"""


class Mover:
    def __init__(self, url):
        self.visitor = RemoteVisitor(url)
        self.visitor.open(DEAL_1)
        self.visitor.play("3a")
        self.visitor.command("hint")  # so that the solver's start-up is over
        self.quiet = median(self.moves_during(lambda: time.sleep(3))[0])

    def moves_during(self, work):
        """Each move's seconds, then the work's result and its seconds."""
        taken, began = [], time.perf_counter()
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(work)
            while not running.done():
                for command in ("undo", "redo"):
                    sent = time.perf_counter()
                    assert self.visitor.command(command).status_code == 200
                    taken.append(time.perf_counter() - sent)
                    time.sleep(PAUSE)
        return taken, running.result(), time.perf_counter() - began

    def beside(self, name, work, seconds_at_most):
        taken, failures, seconds = self.moves_during(work)
        yield Figure(name, seconds, "s", at_most=seconds_at_most)
        yield Figure("  failures", failures, at_most=0)
        yield Figure("  the median move, to a quiet one", median(taken) / self.quiet, "x", 10)
        yield Figure("  the slowest move, to a quiet one", max(taken) / self.quiet, "x", 100)


def class_enters(url, enter):
    def pupil(n):
        details = {"email": f"{n}@example.org"} if enter is sign_up else {}
        return "Signed in as" in enter(f"pupil{n}", RemoteVisitor(url), **details).page.html

    return all_at_once(range(PUPILS), pupil).count(False)


def class_resets(url):
    def pupil(n):
        visitor = RemoteVisitor(url)
        visitor.get("/accounts/password/reset/")
        return visitor.submit("/accounts/password/reset/", email=f"{n}@example.org").status_code

    return sum(status not in (200, 429) for status in all_at_once(range(RESETS), pupil))


def abandon_downloads(heavy):
    def abandon(tab):
        with suppress(requests.Timeout):
            tab.session.get(f"{tab.url}/accounts/data/", timeout=0.5, stream=True).close()

    all_at_once([heavy.another_tab() for _ in range(ABANDONED)], abandon)
    bystander = sign_in("pupil0", RemoteVisitor(heavy.url))
    for _ in range(6):
        if bystander.get("/accounts/data/").status_code == 200:
            return 0
        time.sleep(10)
    return 1


def delete(heavy):
    return int("are deleted" not in heavy.submit("/accounts/delete/", password=PASSWORD).html)


def measure(name, **variables):
    port = free_port()
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as silent:
        variables["THREECELL_URL"] = url = f"http://127.0.0.1:{port}"
        variables["THREECELL_SMTP_URL"] = f"smtp://127.0.0.1:{silent.getsockname()[1]}"
        with Server(Path(folder), port, **variables) as server:
            mover = Mover(url)
            yield Figure(f"{name}: a quiet move, p50", mover.quiet * 1000, "ms")
            filled = server.run("shell", "-v", "0", "-c", FILL)
            assert filled.returncode == 0, filled.stderr
            heavy = sign_in("heavy", RemoteVisitor(url))

            def download():
                return GAMES - heavy.request("get", "/accounts/data/").content.count(b'"code"')

            for what, work, seconds in [
                (f"{PUPILS} sign up at once", lambda: class_enters(url, sign_up), 60),
                (f"{PUPILS} sign in at once", lambda: class_enters(url, sign_in), 60),
                (f"{RESETS} resets, with the mail server hung", lambda: class_resets(url), 10),
                (f"downloading {GAMES:,} games", download, 10),
                (
                    f"{ABANDONED} downloads abandoned, to the next served",
                    lambda: abandon_downloads(heavy),
                    60,
                ),
                (f"deleting {GAMES:,} games", lambda: delete(heavy), 30),
            ]:
                yield from mover.beside(f"{name}: {what}", work, seconds)


def run():
    yield from measure("SQLite")
    with Postgres() as cluster:
        yield from measure("PostgreSQL", DATABASE_URL=cluster.new_database())
