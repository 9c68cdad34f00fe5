from datetime import UTC, datetime
from importlib import import_module

import pytest
import time_machine
from django.apps import apps
from django.core.exceptions import ValidationError
from django.db import connection
from django.utils import translation
from django.utils.html import escape

from game.models import Tournament
from game.modes.tournament import tournaments
from game.services import leaderboards, local_time
from tests.translation.pseudo import CODE, IN_PSEUDO, pseudo_locale, widened

pytestmark = pytest.mark.django_db

NOW = datetime(2026, 3, 4, 15, tzinfo=UTC)
TIMES = {"opens_at": NOW, "closes_at": NOW.replace(day=9), "rules_key": "threecell"}
WEEK = widened("Week %(week)s of %(year)s")


@time_machine.travel(NOW)
def test_a_weekly_tournament_follows_the_reader_until_staff_name_it(client):
    with pseudo_locale():
        page = client.get("/tournaments/", headers=IN_PSEUDO).text
        assert WEEK % {"week": 10, "year": 2026} in page
        assert "Week 10 of 2026" in client.get("/tournaments/").text
        Tournament.objects.update(name="Cup <b>&'")
        page = client.get(tournaments.this_week().get_absolute_url(), headers=IN_PSEUDO).text
    assert escape("Cup <b>&'") in page
    assert "Cup <b>" not in page
    assert "&amp;amp;" not in page


def test_an_older_releases_weekly_names_follow_the_reader_and_staffs_stay():
    stored = {"week-2026-09": "Week 9 of 2026", "week-2026-10": "Cup", "cup": "Week 9 of 2026"}
    for slug, name in stored.items():
        Tournament.objects.create(slug=slug, name=name, **TIMES)
    migration = import_module("game.migrations.0027_weekly_names")
    migration.forget_names(apps, connection.schema_editor())
    with pseudo_locale(), translation.override(CODE):
        titles = {each.slug: each.title for each in Tournament.objects.all()}
    assert titles == stored | {"week-2026-09": WEEK % {"week": 9, "year": 2026}}
    migration.restore_names(apps, connection.schema_editor())
    assert dict(Tournament.objects.values_list("slug", "name")) == stored


def test_only_a_weekly_tournament_may_have_no_name():
    Tournament(slug="week-2026-09", **TIMES).full_clean()
    with pytest.raises(ValidationError, match="Give it a name"):
        Tournament(slug="cup", **TIMES).full_clean()


def test_a_leaderboard_is_the_same_in_every_language():
    with pseudo_locale(), translation.override(CODE):
        theirs = leaderboards.month("threecell", NOW)
    ours = leaderboards.month("threecell", NOW)
    assert theirs.title != ours.title
    assert len({theirs, ours}) == 1


@time_machine.travel(NOW)
@pytest.mark.parametrize(
    ("code", "hour", "expected"),
    [("de", 13, "13\xa0Uhr"), ("es", 1, "a la 01:"), ("es", 2, "a las 02:"), ("en", 13, "at 1 pm")],
)
def test_each_language_has_its_own_clock(code, hour, expected):
    with translation.override(code):
        assert expected in local_time.in_words(NOW.replace(day=5, hour=hour))
