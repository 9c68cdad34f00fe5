"""Deals that still rank get no hint, review, solution, export or replay for others."""

from datetime import datetime
from typing import NamedTuple

from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from game.engine.likeness import comes_from, traces
from game.engine.position import Position
from game.models import Deal, Game, Trace
from game.models.daily import closing_time, first_open_day


class Secret(NamedTuple):
    reason: str  # in a player's words
    allows_own_replay: bool = True


def guard(deal: Deal) -> None:
    """Make a saved deal recognisable, in the transaction that makes it rank."""
    if not deal.traces.exists():
        Trace.objects.bulk_create(Trace(deal=deal, key=key) for key in traces(deal.position))


def release(deal: Deal) -> None:
    deal.traces.all().delete()


def secret_in(position: Position, *, apart_from: Game | None = None) -> Secret | None:
    """Whether the position is of a deal that ranks, however it was come by."""
    now = timezone.now()
    streak_games = Game.objects.filter(
        deal=OuterRef("pk"), mode=Game.Mode.STREAK, result=Game.Result.OPEN
    )
    if apart_from:
        streak_games = streak_games.exclude(code=apart_from.code)
    candidates = Deal.objects.filter(
        Q(daily__day__gte=first_open_day(now))
        | Q(rounds__tournament__closes_at__gt=now)
        | Q(Exists(streak_games)),
        pk__in=Trace.objects.filter(key__in=traces(position)).values("deal"),
    )
    facts = ("rules_key", "layout", "daily__day", "rounds__tournament__closes_at")
    for rules_key, layout, day, closes_at in candidates.values_list(*facts):
        if comes_from(position, Deal(rules_key=rules_key, layout=layout).position):
            if closes_at and closes_at > now:
                return Secret(f"This deal is in a tournament that closes {_at(closes_at)}.", False)
            if day:
                ending = _at(closing_time(day))
                return Secret(
                    f"This daily deal ranks until its date has ended everywhere, {ending}."
                )
            return Secret("This deal is being played for a streak, and ranks until that game ends.")
    return None


def _at(moment: datetime) -> str:
    return f"at {moment:%H:%M} UTC on {moment.day} {moment:%B}"
