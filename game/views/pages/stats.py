"""The visitor's own statistics."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from game.models import Game
from game.views.parts import visitor
from game.views.parts.request import Request


@require_safe
@never_cache
def stats(request: Request) -> HttpResponse:
    wins = Game.objects.owned_by(visitor.owner_of(request)).filter(status=Game.Status.WON)
    return render(request, "stats/page.html", {"wins": wins.count()})
