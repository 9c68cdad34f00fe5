"""Settings that are saved one by one."""

import pytest

from game.models import Player
from game.services import accounts
from game.views.pages.settings import GROUPS, SettingsForm


def change(visitor, **fields):
    return visitor.client.post("/settings/", {"only": list(fields)} | fields)


def test_every_setting_is_in_one_group():
    assert sorted(name for _, names in GROUPS for name in names) == sorted(SettingsForm.base_fields)


def test_a_change_leaves_every_other_setting_alone(guest):
    change(guest, theme="dark", sound="true")
    stored = change(guest, shortcuts="false").json()["settings"]
    wanted = {"theme": "dark", "sound": True, "shortcuts": False, "automatic_moves": True}
    assert stored.items() >= wanted.items()


@pytest.mark.parametrize(
    ("fields", "status", "reason"),
    [
        ({"only": "my_game", "my_game": "freecell"}, 422, "no setting called"),
        ({"only": ["sound", "theme"], "sound": "on", "theme": "puce"}, 422, "no such choice"),
        ({"only": "sound", "sound": "on", "player": ""}, 409, "signed in or out"),
    ],
)
def test_a_bad_change_is_refused_whole(ada, fields, status, reason):
    reply = ada.client.post("/settings/", fields)
    assert reply.status_code == status
    assert reason in reply.json()["reason"]
    assert Player.objects.get().preferences == {}


def test_two_devices_at_once_keep_both_changes(ada):
    here, there = Player.objects.get(), Player.objects.get()
    accounts.update_preferences(here, {"sound": True})
    accounts.update_preferences(there, {"theme": "dark"})
    assert Player.objects.get().preferences == {"sound": True, "theme": "dark"}
