"""Which language a visitor reads. It needs no database, so that error pages have it too."""

from collections.abc import Callable
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from game.models import Player, Preferences
from game.services import accounts
from game.views.parts.guest_cookie import set_lasting_cookie

QUERY = "lang"  # gives each language an address, for search engines
_NEWLY_CHOSEN = "language chosen"  # in request.META

Handler = Callable[[HttpRequest], HttpResponse]


def offered(code: str | None) -> str:
    """Blank unless the site has that language."""
    return code if code and code in dict(settings.LANGUAGES) else ""


def _chosen(request: HttpRequest) -> str:
    return offered(request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME))


def in_address(request: HttpRequest) -> str:
    return offered(request.GET.get(QUERY))


def _language_for(request: HttpRequest) -> str:
    if request.path.startswith("/admin/"):  # an operator's tool, like the commands and the logs
        return settings.LANGUAGE_CODE
    return (
        _chosen(request)
        or in_address(request)
        or offered(request.COOKIES.get(settings.LINK_LANGUAGE_COOKIE_NAME))
        or translation.get_language_from_request(request)
    )


def choose(request: HttpRequest, code: str) -> None:
    """For this browser, from the next page on."""
    request.META[_NEWLY_CHOSEN] = code


def on_signing_in(request: HttpRequest, user: Player, **signal: Any) -> None:
    """An account brings its language to each device, or else takes the one that was chosen here."""
    if own := offered(Preferences.from_stored(user.preferences).language):
        choose(request, own)
        translation.activate(own)  # for the greeting
    elif chosen := _chosen(request):
        accounts.update_preferences(user, {"language": chosen})


def middleware(get_response: Handler) -> Handler:
    def in_their_language(request: HttpRequest) -> HttpResponse:
        code = _language_for(request)
        with translation.override(code):
            response = get_response(request)
        response["Content-Language"] = code
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        if chosen := request.META.get(_NEWLY_CHOSEN):
            set_lasting_cookie(response, settings.LANGUAGE_COOKIE_NAME, chosen)
        elif in_address(request) and "html" in response.get("Content-Type", ""):
            # The page's moves and links name no language. It lasts until the browser closes.
            response.set_cookie(
                settings.LINK_LANGUAGE_COOKIE_NAME,
                in_address(request),
                secure=settings.SESSION_COOKIE_SECURE,
                httponly=True,
                samesite="Lax",
            )
        return response

    return in_their_language
