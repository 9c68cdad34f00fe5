"""What we remember of someone who has only looked. It is a signed cookie, so it costs no row."""

from contextlib import suppress

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse

COOKIE = "onlooker"
_NOTES = "onlooker notes"  # in request.META, once read


def _sent(request: HttpRequest) -> dict[str, str]:
    with suppress(KeyError, signing.BadSignature):
        return dict(signing.loads(request.COOKIES[COOKIE], salt=COOKIE))
    return {}


def notes_on(request: HttpRequest) -> dict[str, str]:
    """Change them in place, and the reply carries them."""
    if _NOTES not in request.META:
        request.META[_NOTES] = _sent(request)
    notes: dict[str, str] = request.META[_NOTES]
    return notes


def send_back(request: HttpRequest, response: HttpResponse) -> None:
    notes = request.META.get(_NOTES)
    if notes is None or notes == _sent(request):
        return
    response.set_cookie(
        COOKIE,
        signing.dumps(notes, salt=COOKIE),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
