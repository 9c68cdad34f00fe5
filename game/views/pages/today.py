"""The day's hub."""

from django.http import HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.engine.games import THREECELL
from game.modes.streak import views as streak
from game.views.parts.request import Request


@require_safe
@never_cache
def today(request: Request) -> HttpResponse:
    return streak.show(request, THREECELL)
