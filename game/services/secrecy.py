"""Deals that still rank get no hint, review, solution, export or replay for others."""

from django.utils import timezone

from game.models import DailyChallenge, Deal, Game
from game.models.daily import closing_time


def reason(deal: Deal, *, apart_from: Game | None = None) -> str:
    """Why the deal must be kept secret, in a player's words. Blank if it needn't be."""
    if not deal.pk:
        return ""
    daily = DailyChallenge.objects.filter(deal=deal).first()
    if daily and timezone.now() < (close := closing_time(daily.day)):
        return (
            "This daily deal ranks until its date has ended everywhere, "
            f"at {close:%H:%M} UTC on {close.day} {close:%B}."
        )
    open_games = deal.games.filter(mode=Game.Mode.STREAK, result=Game.Result.OPEN)
    if apart_from:
        open_games = open_games.exclude(code=apart_from.code)
    if deal.number is None and open_games.exists():
        return "This deal belongs to a streak game that is still open."
    return ""
