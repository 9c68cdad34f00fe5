"""Lessons, puzzles and statistics follow the reader."""

import pytest
from django.template.loader import render_to_string
from django.utils import translation

from game.modes.lesson import course
from game.modes.puzzle import proofs
from game.services.records import milestones
from game.services.records.figures import Measure
from game.views.parts import trend
from tests.support.puzzles import sample
from tests.translation.pseudo import IN_PSEUDO, pseudo_locale, widened


def in_pseudo(visitor, path):
    with pseudo_locale():
        return visitor.get(path, headers=IN_PSEUDO)


@pytest.mark.parametrize("goal", ["escape", "win"])
def test_a_kept_refutation_is_worded_for_each_reader(guest, monkeypatch, goal):
    guest.open(sample(goal).path)
    page = guest.play(sample(goal).wrong)
    monkeypatch.delattr(proofs, "refute")
    opening = {"escape": "After that", "win": "You have"}[goal]
    assert opening in page.text(".verdict")
    assert widened(opening) in in_pseudo(guest, page.url).text(".verdict")


def test_a_lesson_is_worded_for_each_reader(guest):
    guest.submit(f"/learn/{course.ACES.slug}/")
    page = guest.play("2a")
    assert "One ace home!" in page.text(".tutor")
    assert widened("One ace home!") in in_pseudo(guest, page.url).text(".tutor")


def test_a_chart_keeps_its_decimal_points():
    drawn = trend.recently(Measure(recent=[41, 47, 52]), trend.MOVES)
    with translation.override("de"):
        chart = render_to_string("stats/trend.html", {"trend": drawn})
    assert 'cx="16.7%" cy="95.0%"' in chart


def test_the_milestones_say_what_they_ask():
    tasks = {one.key: str(one.task) for one in milestones.MILESTONES}
    assert f" {milestones.QUICK_MINUTES} minutes" in tasks["quick"]
    assert f" {milestones.FEW_MOVES} moves" in tasks["short"]
    assert f" {milestones.DAYS_IN_A_ROW} dailies" in tasks["week"]
