"""A player's public profile."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.games import THREECELL
from game.engine.rules import Rules
from game.models import Game, Tournament
from game.modes.daily import challenges
from game.modes.daily.calendar import calendar_of
from game.modes.daily.leaderboards import daily_score
from game.modes.streak import tallies
from game.modes.streak.leaderboards import STREAK_TITLES, streak
from game.modes.tournament.leaderboards import tournament
from game.notation.errors import quoted
from game.services import profiles
from game.services.leaderboards import Leaderboard, month
from game.services.play import access
from game.services.rankings import following, listing, seasons
from game.services.study import perfect_games
from game.views.parts import club, visitor
from game.views.parts.chart import chart_of
from game.views.parts.ending import outcome_of
from game.views.parts.errors import NotFound
from game.views.parts.parsing import page_number
from game.views.parts.request import Request

HISTORY_PAGE = 20


class Contest(NamedTuple):
    """A ranking that a profile looks for its player on."""

    name: str
    address: str
    leaderboard: Leaderboard

    @property
    def address_among_everyone(self) -> str:
        return f"{self.address}{'&' if '?' in self.address else '?'}among=everyone"


@require_safe
@club.for_members
def profile(request: Request, name: str) -> HttpResponse:
    viewer = visitor.player_of(request)
    if not (player := profiles.shown_to(viewer, name)):
        raise NotFound(_("There is no player called %(name)s.") % {"name": quoted(name)})
    is_mine = player == viewer
    history = Paginator(profiles.history(player, with_unfinished=is_mine), HISTORY_PAGE)
    page = history.get_page(page_number(request))
    records, calendar = tallies.records(player), calendar_of(request, player)
    contests = [*_streak_contests(records), *_event_contests(calendar["today"])]
    at_minimum = Game.objects.filter(pk__in=[g.pk for g in page if g.score == g.deal.minimum])
    context = {
        "player": player,
        "is_mine": is_mine,
        "is_followed": viewer and not is_mine and following.is_following(viewer, player),
        "is_narrowed": visitor.is_narrowed(request),
        "places": [
            (contest, place)
            for contest in contests
            if (place := listing.place_of(contest.leaderboard, player.pk))
        ],
        "records": records,
        "chart": chart_of(profiles.against_par(player)),
        "calendar": calendar,
        "history": page,
        "perfect_games": perfect_games.seen_by(visitor.owner_of(request), at_minimum),
        "rows": [
            (game, title, outcome_of(game), access.is_on_record(game))
            for game, title in profiles.names_of(page).items()
        ],
    }
    return render(request, "profile.html", context)


def _streak_contests(records: list[tallies.Record]) -> Iterator[Contest]:
    """ThreeCell's and the most played other game's, since each rank costs a count."""
    first, *others = records
    yield from _leaderboards_of(first.rules)
    if others:
        yield from _leaderboards_of(max(others, key=lambda record: record.finished).rules)


def _leaderboards_of(rules: Rules) -> Iterator[Contest]:
    def named(title: object) -> str:
        if rules is THREECELL:
            return str(title)
        # Translators: A ranking in one game, such as "FreeCell: Wins this month".
        return _("%(game)s: %(ranking)s") % {"game": rules.name, "ranking": title}

    address = f"{reverse('leaderboards')}?rules={rules.key}&board="
    for figure, title in STREAK_TITLES.items():
        yield Contest(named(title), address + figure, streak(rules.key, figure))
    yield Contest(named(_("Wins this month")), f"{address}month", month(rules.key, timezone.now()))


def _event_contests(today: date) -> Iterator[Contest]:
    address = f"{reverse('daily', args=[today])}?by=score"
    name = _("Daily #%(number)s") % {"number": challenges.number_of(today)}
    yield Contest(name, address, daily_score(today))
    address = reverse("season", args=[f"{today:%Y-%m}"])
    yield Contest(_("This season"), address, seasons.season(today))
    now = timezone.now()
    for each in Tournament.objects.filter(opens_at__lte=now, closes_at__gt=now).order_by("pk"):
        yield Contest(each.title, each.get_absolute_url(), tournament(each.pk))
