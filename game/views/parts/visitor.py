"""Who is asking, and what they have set."""

import secrets
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from django.utils.functional import SimpleLazyObject

from game.models import Owner, Player, Preferences
from game.services import accounts
from game.views.parts.request import Request

GUEST = "guest"
PREFERENCES = "preferences"
LOOKING_SECONDS = 7 * 24 * 60 * 60  # the session of a guest, or a crawler, who never plays
ZONE_COOKIE = "zone"  # set by the browser


def player_of(request: Request) -> Player | None:
    user = request.user
    return user if user.is_authenticated else None


def signed_in(request: Request) -> Player:
    """For views behind login_required."""
    player = player_of(request)
    assert player
    return player


def owner_of(request: Request) -> Owner:
    if player := player_of(request):
        return Owner(player_id=player.pk)
    return Owner(guest=request.session.get(GUEST, ""))


def seated_owner(request: Request) -> Owner:
    """The owner, with a guest id made if need be. Racing first moves must share one."""
    if not player_of(request) and GUEST not in request.session:
        if PREFERENCES not in request.session:
            request.session.set_expiry(LOOKING_SECONDS)
        request.session[GUEST] = secrets.token_hex(16)
    if request.method == "POST":
        _keep(request)
    return owner_of(request)


def _keep(request: Request) -> None:
    """The session now holds something worth keeping, so it gets its full life afresh."""
    request.session.set_expiry(None)
    request.session.modified = True


def preferences_of(request: Request) -> Preferences:
    player = player_of(request)
    stored = player.preferences if player else request.session.get(PREFERENCES, {})
    return Preferences.from_stored(stored)


def remember(request: Request, **changes: Any) -> None:
    if player := player_of(request):
        accounts.update_preferences(player, changes)
    else:
        request.session[PREFERENCES] = request.session.get(PREFERENCES, {}) | changes
        _keep(request)


@cache
def zone_names() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def zone_of(request: Request) -> ZoneInfo:
    name = preferences_of(request).time_zone or request.COOKIES.get(ZONE_COOKIE, "")
    return ZoneInfo(name if name in zone_names() else "UTC")


def adopt_guest(request: Request, user: Player, **signal: Any) -> None:
    """On signing in or up, what the guest had becomes the player's."""
    guest = Owner(guest=request.session.pop(GUEST, ""))
    accounts.adopt(user, guest, request.session.pop(PREFERENCES, {}))
    _keep(request)


def context(request: Request) -> dict[str, Any]:
    return {"preferences": SimpleLazyObject(lambda: preferences_of(request))}
