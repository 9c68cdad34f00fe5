"""The daily challenge's page."""

from datetime import date, timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from game.models.daily import closing_time
from game.modes.daily import challenges, leaderboards, results
from game.modes.daily.calendar import calendar_for
from game.services.date_formats import written
from game.services.rankings import listing
from game.views.parts import board, ending, visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import page_number, show_or_post
from game.views.parts.request import Request
from game.views.parts.visitor import chosen_circle


def day_named(text: str, today: date) -> date:
    try:
        day = date.fromisoformat(text) if text else today
    except ValueError:
        raise NotFound(_("That isn't a date. Write it as year-month-day.")) from None
    if day > challenges.today(challenges.FIRST_ZONE) + timedelta(days=1):
        raise NotFound(_("That day's deal isn't out yet."))
    if day < challenges.FIRST_DAY:
        first = written(challenges.FIRST_DAY, "month and year")
        # Translators: month is such as "January 2020".
        raise NotFound(_("Daily deals go back to %(month)s.") % {"month": first})
    return day


@show_or_post
def challenge(request: Request, day: str = "") -> HttpResponse:
    zone, owner = visitor.zone_of(request), visitor.seated_owner(request)
    today = challenges.today_for(owner, zone)
    chosen = day_named(day, today)
    address = reverse("daily", args=[chosen])
    if chosen > today:
        return redirect(address) if request.method == "POST" else _not_out_yet(request, chosen)
    if request.method == "POST":
        if "promised" in request.POST and chosen != today:
            messages.info(request, _("It's past midnight, so here is the new day's deal."))
            return redirect("daily")
        challenges.start(owner, chosen, zone)
        return redirect(address)

    by_time = request.GET.get("by") == "time"
    ranked_by = leaderboards.daily_time(chosen) if by_time else leaderboards.daily_score(chosen)
    circle = chosen_circle(request)
    context: dict[str, Any] = {
        "circle": circle,
        "day": chosen,
        "number": challenges.number_of(chosen),
        "daily_address": address,
        "by_time": by_time,
        "is_closed": timezone.now() >= closing_time(chosen),
        "ranking": listing.ranking(ranked_by.among(circle), owner.player_id, page_number(request)),
    }
    tried = challenges.attempts(owner, chosen)
    under_way = challenges.unfinished(tried)
    # With a query, the visitor came for the ranking or the calendar.
    if under_way and not request.GET:
        return board.show(request, under_way, extra=context)
    win = challenges.best_win(tried)
    context |= {
        "is_today": chosen == today,
        "difficulty": challenges.difficulty_on(chosen),
        "closes": closing_time(chosen),
        "tried": bool(tried),
        "under_way": under_way,
        "win": win,
        **_countdown(request, today + timedelta(days=1)),
        "calendar": calendar_for(request, owner, today, chosen),
    }
    if win:
        context |= {"share": ending.share_text(request, win), "result": results.result_of(win)}
    return render(request, "modes/daily/page.html", context)


def _not_out_yet(request: Request, day: date) -> HttpResponse:
    """A friend further east can share a day before it begins here."""
    context = {"day": day, "next_address": request.path, **_countdown(request, day)}
    return render(request, "modes/daily/not_out_yet.html", context)


def _countdown(request: Request, day: date) -> dict[str, object]:
    zone = visitor.zone_of(request)
    return {
        "next_in_ms": int(challenges.until_out(day, zone).total_seconds() * 1000),
        "zone": visitor.guessed_zone(request),
    }
