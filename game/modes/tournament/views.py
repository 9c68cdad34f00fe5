"""Tournaments. Anyone may look; playing needs an account."""

from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from game.models import Round, Tournament
from game.modes.tournament import tournaments
from game.services.rankings import leaderboards, listing
from game.services.study import branching
from game.views.parts import visitor
from game.views.parts.parsing import is_htmx, page_number
from game.views.parts.responses import never_stored

PAST_PAGE = 20
LEADERS = 5


@require_safe
@never_cache
def index(request: HttpRequest) -> HttpResponse:
    tournaments.this_week()
    now, player_id = timezone.now(), visitor.owner_of(request).player_id
    coming = Tournament.objects.filter(closes_at__gt=now).order_by("opens_at")
    past = Tournament.objects.filter(closes_at__lte=now).order_by("-closes_at")
    context = {
        "coming": [
            (each, listing.ranking(leaderboards.tournament(each.pk), player_id, size=LEADERS))
            for each in coming
        ],
        "past": Paginator(past, PAST_PAGE).get_page(page_number(request)),
    }
    return render(request, "tournaments/index.html", context)


@require_safe
def tournament(request: HttpRequest, slug: str) -> HttpResponse:
    if slug.startswith(tournaments.WEEKLY_PREFIX):
        tournaments.this_week()
    shown = get_object_or_404(Tournament, slug=slug)
    player_id = visitor.owner_of(request).player_id
    tried = tournaments.attempts(player_id, shown) if player_id else {}
    context = {
        "tournament": shown,
        "rounds": [(round, tried.get(round.pk)) for round in shown.rounds.all()],
        "ranking": listing.ranking(
            leaderboards.tournament(shown.pk), player_id, page_number(request)
        ),
    }
    template = "parts/ranking.html" if is_htmx(request) else "tournaments/tournament.html"
    return never_stored(render(request, template, context))


@require_POST
def start(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    """While it is open, the one ranked attempt; after the close, practice for anyone."""
    round = get_object_or_404(Round, tournament__slug=slug, number=number)
    if round.tournament.has_closed:
        owner = visitor.seated_owner(request)
        return redirect("game", branching.practise_from(owner, tournaments.deal_of(round), []))
    player = visitor.player_of(request)
    if not player:
        return redirect_to_login(reverse("tournament", args=[slug]))
    return redirect("game", tournaments.start(player.pk, round).code)
