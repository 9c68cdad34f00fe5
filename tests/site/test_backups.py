import json
import re
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.support.leagues import start
from tests.support.matches import join, make_match, standings
from tests.support.players import ranked, sign_in, sign_up, streaks_of, win
from tests.support.positions import DEAL_1
from tests.support.prepared import PreparedServer
from tests.support.sample_site import FIXTURES
from tests.support.server import Server, threecell
from tests.support.visitor import RemoteVisitor

pytestmark = pytest.mark.process
RELEASES = sorted(path.stem for path in FIXTURES.glob("*.sql"))


def database_of(release, path):
    with closing(sqlite3.connect(path)) as file:
        file.executescript((FIXTURES / f"{release}.sql").read_text())
        return file.execute("SELECT secret_key FROM threecell_backup").fetchone()[0]


def plays_on(server, release):
    facts = json.loads((FIXTURES / f"{release}.json").read_text())
    guest = RemoteVisitor(server.url)
    (session,) = (name for name in facts["guest cookies"] if "session" in name)
    guest.session.cookies.set(session, facts["guest cookies"][session], domain="127.0.0.1")
    assert guest.open("/").piles == facts["guest game"]
    for command in ("hint", "redo", "undo", "undo", "undo", "undo"):
        assert guest.command(command).status_code == 200
    assert guest.page.piles["a"] == ["2H"]  # back past its restart
    (month,) = re.findall(r"^/daily/(.{7})", facts["rankings"][0])
    for path in [*facts["rankings"], f"/seasons/{month}/"]:
        assert ranked(guest.get(path)) == [(1, "first")]
    for path in (facts["finished game"], facts["paste"]):
        assert guest.get(f"{path}?move=999").piles["hS"] == ["KS"]

    player = sign_in("first", RemoteVisitor(server.url))
    assert player.open("/streak/penguin/").status == "playing"
    assert player.open("/streak/").piles == facts["streak game"]
    assert player.page.all("[data-theme=dark]")
    win(player)
    assert streaks_of(player, "first") == (3, 3, 3, 3)
    assert player.submit("/streak/").status == "playing"
    if league := facts.get("league"):
        page = player.get(league["link"])
        assert page.text("h1") == league["name"]
        assert [name for _, name in ranked(page)] == league["members"]
    for name, code in facts.get("languages", {}).items():
        assert sign_in(name, RemoteVisitor(server.url)).page.attribute("html", "lang") == code
    if later := facts.get("later"):
        learns_on(sign_in("third", RemoteVisitor(server.url)), later)
    assert server.run("check_games").returncode == 0


def learns_on(player, facts):
    assert player.get("/following/").text(".followed a") == "first"
    race, results = facts["race"]
    assert standings(player, race) == list(map(tuple, results))
    assert player.submit(f"{race}rematch/").all("#go")
    for path, state in facts["puzzles"].items():
        assert player.get(path).attribute("#board", "data-puzzle") == state
    review, verdicts = facts["review"]
    assert [turn.get("data-verdict") for turn in player.get(review).all("[data-turn]")] == verdicts
    for path, piles in facts["tables"].items():
        assert player.open(path).piles == piles
        assert player.command("undo", confirm="yes").piles != piles
        assert player.command("redo").piles == piles
    assert player.get("/stats/").status_code == 200


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_site_upgrades_in_place(tmp_path, release):
    (tmp_path / "secret-key").write_text(database_of(release, tmp_path / "threecell.sqlite3"))
    with PreparedServer(tmp_path) as server:
        plays_on(server, release)


@pytest.mark.parametrize("release", RELEASES)
def test_every_released_site_moves_to_postgresql(tmp_path, postgres, release):
    database_of(release, tmp_path / "backup")
    site = PreparedServer(tmp_path / "site", DATABASE_URL=postgres.new_database())
    stored = (FIXTURES / f"{release}.sql").read_text()
    players, games = (stored.count(f'INSERT INTO "game_{name}" ') for name in ("player", "game"))
    said = site.run("restore", tmp_path / "backup").stdout
    assert said == f"Restored {players} players and {games} games.\n"
    with site:
        plays_on(site, release)
    assert "already has players" in site.run("restore", tmp_path / "backup").stderr


def test_a_backup_taken_during_play_restores(server, tmp_path):
    guest, friend = RemoteVisitor(server.url), RemoteVisitor(server.url)
    match = make_match(guest)
    join(guest, match)
    won = win(guest).url
    dealt, results = join(friend, match).piles, standings(guest, match)
    guest.open(DEAL_1)
    before = guest.play("8a 2b 82").version
    sign_up("idol", RemoteVisitor(server.url))
    fan = sign_up("fan", RemoteVisitor(server.url))
    fan.submit("/players/idol/follow/")
    league = start(fan, "Fans")
    with ThreadPoolExecutor() as pool:
        backing_up = pool.submit(server.run, "backup", tmp_path / "backup")
        while not backing_up.done() and guest.page.version < 5000:
            guest.play("27 72")
    assert re.fullmatch(r"Backed up \d+ players and \d+ games\.\n", backing_up.result().stderr)
    assert stat.S_IMODE((tmp_path / "backup").stat().st_mode) == 0o600
    assert "already exists" in server.run("backup", tmp_path / "backup").stderr

    restored = threecell(tmp_path / "copy", "restore", tmp_path / "backup").stdout
    copy = PreparedServer(tmp_path / "copy")
    assert restored == backing_up.result().stderr.replace("Backed up", "Restored")
    assert copy.run("check_games").returncode == 0
    with copy:
        guest.url, latest = copy.url, guest.page.version
        assert before <= guest.open("/").version <= latest
        fan.url = copy.url
        assert fan.get("/following/").text(".followed a") == "idol"
        assert fan.submit(f"{league}rename/", name="Fan club").text("h1") == "Fan club"
        assert guest.command("undo").status_code == 200

        friend.url = copy.url
        assert (friend.open(match).piles, standings(guest, match)) == (dealt, results)
        assert friend.get(f"{won}replay/").status_code == 403
        assert join(RemoteVisitor(copy.url), match).piles == dealt


@pytest.mark.parametrize("command", ["backup", "prune", "check_games"])
def test_commands_refuse_a_site_that_is_not_there(tmp_path, command):
    result = threecell(tmp_path, command)
    assert (result.returncode, "There is no site in" in result.stderr) == (2, True)


def test_a_wrong_key_is_reported_and_newer_data_refused(tmp_path):
    database_of(RELEASES[-1], tmp_path / "threecell.sqlite3")
    threecell(tmp_path, "migrate")
    assert "isn't the one that signed" in threecell(tmp_path, "backup").stderr
    taken = threecell(tmp_path, "createsuperuser", "--noinput", "--username=FIRST", "--email=")
    assert "already taken" in taken.stderr
    with closing(sqlite3.connect(tmp_path / "threecell.sqlite3")) as file, file:
        file.execute("INSERT INTO django_migrations VALUES (NULL, 'game', '9999_x', '2030-01-01')")
    for command in (["backup"], ["serve", "--port", 0]):
        assert "newer ThreeCell" in threecell(tmp_path, *command).stderr
    (tmp_path / "secret-key").write_bytes(b"\xff\n")
    assert "is damaged" in threecell(tmp_path, "check").stderr


def test_restoring_something_else_gets_one_line(tmp_path):
    (tmp_path / "notes").write_text("not a backup, but long enough to be looked into " * 9)
    for name in ("notes", "nowhere"):
        result = threecell(tmp_path, "restore", tmp_path / name)
        assert (result.returncode, result.stderr.count("\n")) == (2, 1)


def damaged_release(path, *statements):
    database_of(RELEASES[-1], path)
    with closing(sqlite3.connect(path)) as file, file:
        for statement in statements:
            file.execute(statement)


def test_text_that_postgresql_refuses_is_mended_by_a_restore(tmp_path, postgres):
    damaged_release(tmp_path / "backup", "UPDATE game_player SET first_name = 'a' || char(0)")
    site = Server(tmp_path / "site", DATABASE_URL=postgres.migrated_database())
    assert site.run("restore", tmp_path / "backup").stdout.startswith("Restored")


def test_a_lone_surrogate_is_mended_by_migrating(tmp_path):
    path = tmp_path / "threecell.sqlite3"
    database_of("release-2", path)
    threecell(tmp_path, "migrate", "game", "0014")
    with closing(sqlite3.connect(path)) as file:
        with file:
            file.execute("UPDATE game_paste SET entry = ?", [json.dumps({"moves": "8a # \ud800"})])
        threecell(tmp_path, "migrate")
        (entry,) = file.execute("SELECT entry FROM game_paste").fetchone()
    assert json.loads(entry) == {"moves": "8a # \ufffd"}


@pytest.mark.parametrize(
    ("damage", "place"),
    [
        ("mode = 'far too long a name'", "Row 2 of game_game"),
        ("played = CAST(x'ff' AS TEXT)", "Row 2 of game_game"),
        ("deal_id = 9999", "table 'game_game' with primary key '2'"),
    ],
)
def test_a_failed_restore_names_the_row_and_leaves_nothing(tmp_path, postgres, damage, place):
    damaged_release(tmp_path / "backup", f"UPDATE game_game SET {damage} WHERE id = 2")
    site = Server(tmp_path / "site", DATABASE_URL=postgres.migrated_database())
    said = site.run("restore", tmp_path / "backup").stderr
    assert (place in said, said.count("\n")) == (True, 1), said
    with psycopg.connect(site.variables["DATABASE_URL"]) as database:
        for table in ("game_player", "game_game"):
            assert database.execute(f"SELECT count(*) FROM {table}").fetchone() == (0,)
