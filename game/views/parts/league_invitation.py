"""A guest who opens a league's link joins it as they sign up or in from there.

It takes both the visit and the account's form, so no link alone makes anyone join.
"""

from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.contrib import messages
from django.core import signing
from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.words import isolated
from game.models import League, Player
from game.services import limits
from game.services.errors import Refused
from game.services.leagues import members
from game.views.parts import returning
from game.views.parts.guest_cookie import notes_on
from game.views.parts.request import Request

NOTE = "league"
LASTS = timedelta(days=1)
_SIGNER = "league invitation"


def note(request: Request, league: League) -> None:
    notes_on(request)[NOTE] = signing.TimestampSigner(salt=_SIGNER).sign(league.code)


def accept(request: Request, player: Player, code: str) -> None:
    """Joins, and leaves a message that says how it went."""
    try:
        league = members.join(player, code)
    except (Refused, limits.OverLimit) as refusal:
        messages.error(request, str(refusal), fail_silently=True)
    else:
        # Translators: league is the name that its owner gave it.
        welcome = _("Welcome to %(league)s!") % {"league": isolated(str(league))}
        messages.success(request, welcome, fail_silently=True)


def on_signing_in(request: Request, user: Player, **signal: Any) -> None:
    signed = notes_on(request).pop(NOTE, "")
    with suppress(signing.BadSignature):
        code = signing.TimestampSigner(salt=_SIGNER).unsign(signed, max_age=LASTS)
        if _came_from(request, code):
            accept(request, user, code)


def _came_from(request: Request, code: str) -> bool:
    """A club's invite link leads to sign-up with no page to return to, so that counts too."""
    if way_back := returning.asked_for(request):
        return urlsplit(way_back).path == reverse("league", args=[code])
    return request.path == reverse("account_signup")
