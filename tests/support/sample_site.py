"""A small site with a bit of everything. Kept for each release, it is the upgrade test.

`python -m tests.support.sample_site NAME` writes tests/fixtures/NAME.sql and NAME.json.
"""

import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import tests.support.django_setup  # noqa: F401

# isort: split
from game.engine.games import GAMES
from game.solver.puzzles.puzzle import Goal
from tests.support import puzzles
from tests.support.leagues import start
from tests.support.matches import join, make_match, standings
from tests.support.players import first_move, ranked, sign_in, sign_up, win, winning_line
from tests.support.positions import DEAL_1, STUCK_1, WIN_1
from tests.support.server import Server
from tests.support.tools import ROOT
from tests.support.visitor import RemoteVisitor
from tests.support.waiting import until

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


def learn_and_race(url):
    """The same, for the modes and games that the first release lacked."""
    player, friend = sign_up("third", RemoteVisitor(url)), sign_up("fourth", RemoteVisitor(url))
    player.submit("/players/first/follow/")

    race = make_match(player, live="yes")
    join(friend, race)
    player.submit(f"{race}go/")
    until(lambda: player.open(race).piles)
    win(player)
    friend.open(race)
    friend.command("resign", confirm="yes")

    solved, failed = puzzles.sample(Goal.ESCAPE), puzzles.sample(Goal.WIN)
    for path, moves in [(solved.path, solved.right), (failed.path, failed.wrong)]:
        player.open(path)
        player.play(moves)
    player.submit("/learn/aces/")
    lesson = first_move(player).url

    player.open(DEAL_1)
    lost = player.play(STUCK_1).url
    player.command("resign")
    verdicts = [
        turn.get("data-verdict") for turn in player.get(f"{lost}review/").all("[data-turn]")
    ]

    tables = {lesson: player.get(lesson).piles}
    for key in ("stalactites", "antares"):
        player.submit("/new/", rules=key)
        page = player.play(" ".join(winning_line(player.page.piles, GAMES[key])[:8]))
        tables[page.url] = page.piles
    player.open("/puzzles/")  # makes one from the lost game
    player.get("/stats/")
    return {
        "race": [race, standings(player, race)],
        "puzzles": {solved.path: "solved", failed.path: "failed"},
        "review": [f"{lost}review/", verdicts],
        "tables": tables,
    }


def form_a_league(url):
    """Of players that are there already. Only the first has won a daily."""
    owner, member = (sign_in(name, RemoteVisitor(url)) for name in ("second", "first"))
    link = start(owner, "The office")
    member.submit(link)
    owner.submit("/matches/", **owner.get(link).fields("#league-match"))
    return {"link": link, "name": "The office", "members": ["first", "second"]}


def keep(release):
    with TemporaryDirectory() as folder, Server(Path(folder)) as server:
        facts = play_a_little(server.url) | {"later": learn_and_race(server.url)}
        facts["league"] = form_a_league(server.url)
        sign_in("fourth", RemoteVisitor(server.url)).submit("/language/", language="ja")
        facts["languages"] = {"fourth": "ja"}
        with closing(sqlite3.connect(server.run("backup").stdout.strip())) as backup:
            backup.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
            backup.execute("DELETE FROM threecell_cache")
            (FIXTURES / f"{release}.sql").write_text("\n".join(backup.iterdump()) + "\n")
    (FIXTURES / f"{release}.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    keep(sys.argv[1])
