import pytest
from django.core import mail

from game.models import Deal, Game, Player, Standing, Streak
from tests.support.players import PASSWORD, ranked, sign_in, sign_up, streaks_of, win
from tests.support.positions import DEAL_1
from tests.support.visitor import Visitor


def is_signed_in(visitor):
    return bool(visitor.get("/accounts/").all("a[href='/accounts/data/']"))


@pytest.mark.parametrize(("first", "second"), [("Ada", "aDA"), ("Éva", "éVA"), ("Bo", "\uff22o")])
def test_names_are_unique_whatever_their_case(guest, first, second):
    assert is_signed_in(sign_up(first))
    assert sign_up(second).page.alert == "That name is taken."
    assert guest.get(f"/players/{second}/").text("h1") == first


@pytest.mark.parametrize("name", ["<b>x</b>", "a/b", "..", "a b", "x" * 31, "a\0", "=1+1"])
def test_names_that_are_refused(guest, name):
    assert sign_up(name).page.alert
    assert not Player.objects.exists()


@pytest.mark.parametrize("enter", [sign_up, sign_in])
def test_a_guests_game_and_settings_follow_them(guest, enter):
    if enter is sign_in:
        sign_up("Bo")
    guest.submit("/settings/", theme="dark")
    guest.open(DEAL_1)
    second_tab = guest.play("3a")
    enter("Bo", guest)
    assert guest.post(second_tab, move="1b").status_code == 200
    elsewhere = sign_in("Bo").open()
    assert (elsewhere.url, elsewhere.version) == (second_tab.url, 2)
    assert elsewhere.all("[data-theme=dark]")
    guest.submit("/accounts/logout/")
    assert guest.post(elsewhere, move="1c").status_code == 403


def test_changing_the_password(ada):
    new = "a longer new phrase"
    ada.submit("/accounts/password/change/", oldpassword=PASSWORD, password1=new, password2=new)
    assert not is_signed_in(sign_in("Ada"))
    assert is_signed_in(sign_in("Ada", password=new))


def test_resets_go_only_to_the_current_address(guest):
    bo = sign_up("Bo", email="old@example.org")
    assert bo.submit("/accounts/email/", email="new@example.org", password="wrong").alert
    bo.submit("/accounts/email/", email="New@example.org", password=PASSWORD)
    for address in ("old@example.org", "stranger@example.org", "new@example.org"):
        assert "Check your mail" in guest.submit("/accounts/password/reset/", email=address).text()
    assert [message.to for message in mail.outbox] == [["new@example.org"]]


def test_wrong_passwords_are_throttled(ada):
    replies = [sign_in("Ada", password="wrong").page for _ in range(6)]
    assert [reply.status_code for reply in replies] == [200] * 5 + [429]
    assert replies[-1].response["Retry-After"]
    assert not is_signed_in(sign_in("Ada"))


@pytest.mark.parametrize("path", ["/accounts/signup/", "/accounts/password/reset/"])
def test_sign_up_and_reset_are_throttled(guest, path):
    replies = [guest.submit(path, email=f"{n}@example.org") for n in range(21)]
    assert (replies[-2].status_code, replies[-1].status_code) == (200, 429)
    assert replies[-1].response["Retry-After"]


def test_downloading_then_deleting(ada):
    ada.submit("/streak/")
    url = win(ada).url
    data = ada.client.get("/accounts/data/").json()
    assert (data["name"], data["streaks"]["threecell"]["wins"]) == ("Ada", 1)
    assert data["games"][0]["played"] == Game.objects.get().played
    assert "password" not in data
    assert ada.submit("/accounts/delete/", password="wrong").alert
    ada.submit("/accounts/delete/", password=PASSWORD)
    assert not any(model.objects.exists() for model in (Player, Game, Deal, Streak, Standing))
    assert Visitor().get(url).status_code == 404


def test_staff_can_hide_a_result_or_a_player(ada):
    for _ in range(2):
        ada.submit("/streak/")
        win(ada)
    Player.objects.create_superuser("boss", password=PASSWORD)
    staff = sign_in("boss")
    game = Game.objects.earliest("id")
    assert game.snapshot not in staff.get(f"/admin/game/game/{game.pk}/change/").html
    staff.submit(f"/admin/game/game/{game.pk}/change/", is_hidden="on")
    assert streaks_of(ada, "Ada") == (1, 1, 1, 1)

    form = f"/admin/game/player/{game.player_id}/change/"
    staff.submit(form, username="Ada", is_active="on", is_hidden="on")
    ada.submit("/streak/")
    win(ada)
    assert ranked(ada.get("/leaderboards/")) == []
    staff.submit(form, username="Ada", is_active="on")
    assert ada.get("/leaderboards/").text("[data-player] .figure") == "2"


def test_a_guest_brings_only_the_settings_that_they_changed(ada, guest):
    defaults = {"automatic_moves": "on", "shortcuts": "on", "theme": "system"}
    ada.submit("/settings/", **defaults | {"theme": "dark"})
    guest.submit("/settings/", **defaults, sound="on")
    sign_in("Ada", guest)
    assert Player.objects.get().preferences == {"theme": "dark", "sound": True}


def test_a_signed_out_player_is_told_so(ada):
    page = ada.submit("/streak/")
    ada.submit("/accounts/logout/")
    assert "sign in to carry on" in ada.post(page, move="1a").alert
    assert ada.get(page.url).all(f"a[href='/accounts/login/?next={page.url}']")
