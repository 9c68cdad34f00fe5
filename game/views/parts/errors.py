"""Error pages in the site's style."""

import logging
import sys

from django.conf import settings
from django.contrib.sessions.exceptions import SessionInterrupted
from django.core.exceptions import (
    DisallowedHost,
    RequestDataTooBig,
    TooManyFieldsSent,
    TooManyFilesSent,
)
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse
from django.middleware import csrf
from django.template.loader import render_to_string
from django.utils.http import escape_leading_slashes
from django.utils.translation import gettext as _

logger = logging.getLogger(__name__)


class NotFound(Http404):
    """A 404 whose message is fit to show."""


def error_page(
    request: HttpRequest, status: int, title: str, reason: str, **extra: object
) -> HttpResponse:
    template = "parts/alert.html" if "HX-Request" in request.headers else "error.html"
    context = {"status": status, "title": title, "reason": reason, **extra}
    # When the fault may lie with the request or the database, the page asks nothing of either.
    is_sound = 400 < status < 500 and hasattr(request, "user")
    html = render_to_string(template, context, request if is_sound else None)
    return HttpResponse(html, status=status)


def too_many(request: HttpRequest, reason: str, seconds: int) -> HttpResponse:
    response = error_page(request, 429, _("One moment"), reason, retry=_retry_of(request))
    response["Retry-After"] = str(seconds)
    return response


def _retry_of(request: HttpRequest) -> dict[str, object]:
    """A post can be sent again as it was, unless it held a password: then its form is offered."""
    is_repeatable = request.method == "POST" and not any("password" in key for key in request.POST)
    fields = request.POST.items() if is_repeatable else ()
    return {
        "address": escape_leading_slashes(request.get_full_path()),
        "is_post": is_repeatable,
        "fields": [(name, value) for name, value in fields if name != "csrfmiddlewaretoken"],
    }


def too_large(request: HttpRequest) -> HttpResponse:
    reason = _(
        "What you sent is too large, so nothing changed. "
        "We can take up to %(size)s kB, 1,000 fields and 2 files."
    ) % {"size": settings.MAX_REQUEST_BYTES // 1000}
    return error_page(request, 413, _("That's too much at once"), reason)


def unavailable(request: HttpRequest) -> HttpResponse:
    reason = _(
        "Nothing saved is lost, but we can't open or save games just now. Please try again soon."
    )
    response = error_page(request, 503, _("Back in a moment"), reason)
    response["Retry-After"] = "5"
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent | TooManyFilesSent):
        return too_large(request)
    if isinstance(exception, SessionInterrupted):  # the session couldn't be saved
        return unavailable(request)
    reason = _("We couldn't read what your browser sent, so nothing changed. Please try again.")
    if isinstance(exception, DisallowedHost):
        reason = _("This site doesn't go by that host name. Please check the address.")
    return error_page(request, 400, _("That didn't get through"), reason)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = str(exception) or _("This page isn't open to you.")
    # Translators: The heading of a page that is forbidden, likened to a card.
    return error_page(request, 403, _("This one is face down"), reason)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_page(request, 403, _("That didn't get through"), _explain_refusal(request, reason))


def _explain_refusal(request: HttpRequest, reason: str) -> str:
    """To the log, and then for the player. Django's reason may hold a query, so it stays out."""
    origin = request.headers.get("Origin", "")
    if request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site") or origin == "null":
        logger.warning("A post was refused: it came from another site.")
        return _("That came from another site, so nothing changed.")
    if reason == csrf.REASON_BAD_ORIGIN % origin:
        logger.warning(
            "A post was refused: it came from %r. If that is this site, set THREECELL_URL to it.",
            origin[:200],
        )
        return _(
            "This site isn't set up for this address yet, so it can't save anything. "
            "Whoever runs it needs to set THREECELL_URL."
        )
    if reason == csrf.REASON_NO_CSRF_COOKIE:
        logger.warning(
            "A post was refused: it came without our cookie. "
            "The browser blocks cookies, or has just cleared them."
        )
        return _(
            "We can't save anything without cookies. Allow cookies for this site, then reload."
        )
    if reason.startswith("Referer"):
        logger.warning(
            "A post was refused: it had no Origin header, and no Referer from this site."
        )
        return _("Your browser didn't show that this came from our site, so nothing changed.")
    logger.warning("A post was refused: its CSRF token was missing or out of date.")
    return _("That page had expired, so nothing changed. Reload it and try again.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    known = isinstance(exception, NotFound)
    reason = str(exception) if known else _("We can't find a page at this address.")
    # Translators: The heading of a page that is not found, likened to a card.
    return error_page(request, 404, _("Not in this deck"), reason)


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):  # met by a middleware
        return unavailable(request)
    reason = _("Sorry, that was our fault. Nothing saved is lost. Please try again.")
    return error_page(request, 500, _("Something went wrong"), reason)
