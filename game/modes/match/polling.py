"""What open pages ask every second. It is answered at once, with no session read but a club's."""

from functools import lru_cache

from django.http import HttpResponse
from django.template.loader import render_to_string
from django.utils.translation import get_language
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING, trigger_client_event

from game.models import audience
from game.models.match import HOST_SEAT
from game.modes.match import progress, seating
from game.modes.match.views import seat_in
from game.views.parts.parsing import whole_number
from game.views.parts.request import Request


@require_safe
def poll(request: Request, code: str) -> HttpResponse:
    """For a table or its ending. With `stage`, for the match's page, redrawn when that passes."""
    if not (now := progress.of(code)):
        return HttpResponse(status=HTMX_STOP_POLLING)
    if "ending" in request.GET:
        return _offer_of_rematch(now)
    stage = request.GET.get("stage")
    if stage and stage != now.stage:
        # This node's reading may be older than the page.
        now = progress.afresh(code) or now
        if stage != now.stage:
            return trigger_client_event(HttpResponse(status=204), "match-moved-on")
    if stage and now.match.is_closed:
        return HttpResponse(status=204 if now.awaits_rematch else HTMX_STOP_POLLING)
    if stage:
        html = _runners_html(now, audience.is_outsider(), get_language())
    else:
        rivals = now.rivals_of(whole_number(request.GET.get("seat", "")))
        html = render_to_string("modes/match/rivals.html", {"rivals": rivals})
    status = HTMX_STOP_POLLING if now.match.is_closed else 200
    return HttpResponse(" ".join(html.split()), status=status)


def _offer_of_rematch(now: progress.Progress) -> HttpResponse:
    if not now.awaits_rematch:
        return HttpResponse(status=HTMX_STOP_POLLING)
    return HttpResponse(render_to_string("modes/match/offer.html") if now.rematch else "")


@lru_cache(maxsize=64)
def _runners_html(now: progress.Progress, is_for_outsider: bool, language: str) -> str:
    """The same for all who share a reading, its names and a language. Forty rows cost a move."""
    return render_to_string("modes/match/runners.html", {"now": now})


@require_POST
def host_is_here(request: Request, code: str) -> HttpResponse:
    seat = seat_in(request, code)
    if seat.number == HOST_SEAT and seat.match.is_gathering:
        seating.note_host(seat.match)
    return HttpResponse(status=204)
