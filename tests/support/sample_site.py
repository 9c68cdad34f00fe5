"""A small site with a bit of everything. Kept for each release, it is the upgrade test.

`python -m tests.support.sample_site NAME` writes tests/fixtures/NAME.sql and NAME.json.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.players import first_move, ranked, sign_up, win
from tests.support.positions import DEAL_1, WIN_1
from tests.support.server import Server
from tests.support.tools import ROOT
from tests.support.visitor import RemoteVisitor

FIXTURES = ROOT / "tests" / "fixtures"


def play_a_little(url):
    """Returns what a later version must still show."""
    player = sign_up("first", RemoteVisitor(url), email="first@example.org")
    player.submit("/settings/", theme="dark", automatic_moves="on", shortcuts="on")
    for _ in range(2):
        player.submit("/new/")
        finished = win(player).url
    player.submit("/new/", rules="penguin")
    daily = player.open("/daily/").attribute("#start", "action")
    player.submit(daily)
    win(player)
    tournament = player.open("/tournaments/").attribute("main .actions a", "href")
    player.submit(f"{tournament}1/")
    win(player)
    player.submit("/streak/")
    first_move(player)

    other = sign_up("second", RemoteVisitor(url))
    other.submit("/streak/")
    other.command("resign", confirm="yes")

    guest = RemoteVisitor(url)
    guest.open("/solve/")
    paste = guest.submit("/solve/", board="1", moves=WIN_1).attribute("main .actions a", "href")
    guest.open(DEAL_1)
    guest.play("3a")
    guest.command("restart")
    guest.play("6a 6b 7b")
    guest.command("undo")
    guest.command("hint")
    assert ranked(guest.get(daily)) == ranked(guest.get(tournament)) == [(1, "first")]
    return {
        "streak game": player.page.piles,
        "finished game": finished,
        "rankings": [f"{daily}?by=score", tournament, "/leaderboards/?board=best_wins"],
        "paste": paste,
        "guest cookies": guest.session.cookies.get_dict(),
        "guest game": guest.page.piles,
    }


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        facts = play_a_little(server.url)
        with closing(sqlite3.connect(server.run("backup").stdout.strip())) as backup:
            backup.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
            backup.execute("DELETE FROM threecell_cache")
            (FIXTURES / f"{sys.argv[1]}.sql").write_text("\n".join(backup.iterdump()) + "\n")
    (FIXTURES / f"{sys.argv[1]}.json").write_text(json.dumps(facts) + "\n")
