"""The matches' card on the hub."""

from datetime import timedelta

from django.utils import timezone

from game.models import Owner
from game.modes.match import listing

SHOWN = 3
NEWS_LASTS = timedelta(days=2)


def card_for(owner: Owner) -> list[listing.Entry]:
    lately = listing.seats_of(owner).filter(match__closes_at__gt=timezone.now() - NEWS_LASTS)
    return listing.entries(lately[:SHOWN])
