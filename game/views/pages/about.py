"""The About page, where the caveats live."""

from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.engine.games import NAMED, PLATO, THREECELL
from game.engine.rules import Rules
from game.models.daily import closing_time
from game.modes.daily import challenges
from game.solver.survey import find_survey, survey_of
from game.views.parts import visitor
from game.views.parts.request import Request


@require_safe
def about(request: Request) -> HttpResponse:
    today = challenges.today(visitor.zone_of(request))
    context = {
        "daily_closes": closing_time(today),
        "survey": survey_of(THREECELL),
        "named_sample": _smallest_sample(NAMED),
        "size_sample": _smallest_sample(PLATO.values()),
        "session_days": timedelta(seconds=settings.SESSION_COOKIE_AGE).days,
        "contact": settings.CONTACT,
    }
    return render(request, "about.html", context)


def _smallest_sample(games: Iterable[Rules]) -> int:
    return min((survey.deals for survey in map(find_survey, games) if survey), default=0)
