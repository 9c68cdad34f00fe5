"""Tournaments. Anyone may look; playing needs an account."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from game.engine.games import THREECELL
from game.models import Round, Tournament
from game.models.tournament import WEEKLY_PREFIX
from game.modes.tournament import leaderboards, tournaments
from game.services.rankings import listing
from game.services.study import branching
from game.views.parts import visitor
from game.views.parts.parsing import page_number
from game.views.parts.request import Request
from game.views.parts.visitor import chosen_circle

PAST_PAGE = 20
LEADERS = 5
MET_BEFORE = gettext_lazy(
    "You've met this deal before. A win still counts, but not as a no-undo win."
)


@require_safe
def index(request: Request) -> HttpResponse:
    tournaments.this_week()
    now, player_id = timezone.now(), visitor.owner_of(request).player_id
    coming = Tournament.objects.filter(closes_at__gt=now).order_by("opens_at")
    past = Tournament.objects.filter(closes_at__lte=now).order_by("-closes_at")
    circle = chosen_circle(request)
    boards = [(each, leaderboards.tournament(each.pk).among(circle)) for each in coming]
    context = {
        "circle": circle,
        "coming": [
            (each, listing.ranking(board, player_id, size=LEADERS)) for each, board in boards
        ],
        "usual_rules": THREECELL,
        "past": Paginator(past, PAST_PAGE).get_page(page_number(request)),
    }
    return render(request, "modes/tournament/index.html", context)


@require_safe
def tournament(request: Request, slug: str) -> HttpResponse:
    if slug.startswith(WEEKLY_PREFIX):
        tournaments.this_week()
    shown = get_object_or_404(Tournament, slug=slug)
    player_id = visitor.owner_of(request).player_id
    tried = tournaments.attempts(player_id, shown) if player_id else {}
    circle = chosen_circle(request)
    context = {
        "circle": circle,
        "tournament": shown,
        "usual_rules": THREECELL,
        "is_closed": shown.has_closed,
        "rounds": [(round, tried.get(round.pk)) for round in shown.rounds.all()],
        "ranking": listing.ranking(
            leaderboards.tournament(shown.pk).among(circle), player_id, page_number(request)
        ),
    }
    is_poll = request.htmx and not request.htmx.boosted
    template = "parts/ranking.html" if is_poll else "modes/tournament/tournament.html"
    return render(request, template, context)


@require_POST
def start(request: Request, slug: str, number: int) -> HttpResponse:
    """While it is open, the one ranked attempt; after the close, practice for anyone."""
    round = get_object_or_404(Round, tournament__slug=slug, number=number)
    if round.tournament.has_closed:
        owner = visitor.seated_owner(request)
        return redirect("game", branching.practise_from(owner, tournaments.deal_of(round), []))
    player = visitor.player_of(request)
    if not player:
        return redirect_to_login(round.tournament.get_absolute_url())
    game = tournaments.start(player.pk, round)
    if not (game.is_clean or game.version):
        messages.info(request, MET_BEFORE)
    return redirect(game)
