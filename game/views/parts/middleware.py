"""What any view may meet: limits, refusals and a database that is away."""

import logging
from collections.abc import Callable
from functools import partial
from ipaddress import IPv6Address, ip_address, ip_network

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpResponse
from django.utils.cache import add_never_cache_headers, patch_vary_headers
from django.utils.translation import gettext as _

from game.services import limits, local_time
from game.services.errors import Refused
from game.solver.runtime import Busy
from game.views.parts import errors, guest_cookie, request_text, visitor
from game.views.parts.parsing import whole_number
from game.views.parts.request import Request

logger = logging.getLogger(__name__)


def _limited_as(request: Request) -> str:
    """A player is one visitor. Guests can drop their cookies, so an address is one."""
    if player := visitor.player_of(request):
        return f"player {player.pk}"
    return _address_of(request)


def _address_of(request: Request) -> str:
    text = str(request.META.get("REMOTE_ADDR"))
    try:
        address = ip_address(text)
    except ValueError:
        return text
    if isinstance(address, IPv6Address):  # a household has a whole /64
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return text


class GuardMiddleware:
    def __init__(self, get_response: Callable[[Request], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: Request) -> HttpResponse:
        length = whole_number(request.META.get("CONTENT_LENGTH") or "") or 0
        if length > settings.MAX_REQUEST_BYTES:
            return errors.too_large(request)
        request_text.admit(request)
        token = limits.visitor.set(partial(_limited_as, request) if settings.RATE_LIMITS else None)
        address = limits.address.set(partial(_address_of, request))
        has_session = settings.SESSION_COOKIE_NAME in request.COOKIES
        looking = limits.is_sessionless.set(request.method != "POST" and not has_session)
        zone = local_time.zone.set(partial(visitor.zone_of, request))
        try:
            response = self.get_response(request)
            if response.status_code < 400:
                visitor.tend_session(request)
        except limits.OverLimit as error:
            response = errors.too_many(request, str(error), error.seconds)
        finally:
            local_time.zone.reset(zone)
            limits.is_sessionless.reset(looking)
            limits.address.reset(address)
            limits.visitor.reset(token)
        if response.status_code == 405:  # Django's own is a blank page
            allowed = response["Allow"]
            # Translators: The methods are HTTP's, such as "GET, HEAD".
            reason = _("This address takes only %(methods)s requests.") % {"methods": allowed}
            response = errors.error_page(request, 405, _("This link doesn't open that way"), reason)
            response["Allow"] = allowed
        if "Cache-Control" not in response:  # a kept copy would be a stale board, or another's
            add_never_cache_headers(response)
            patch_vary_headers(response, ["HX-Request"])
        guest_cookie.send_back(request, response)
        return response

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        if isinstance(error, limits.OverLimit):
            return errors.too_many(request, str(error), error.seconds)
        if isinstance(error, Busy):
            reason = _("The solver is busy, so nothing changed. Please try again in a few seconds.")
            return errors.too_many(request, reason, seconds=5)
        if isinstance(error, Refused):
            return errors.error_page(request, 422, _("We can't do that"), str(error))
        if isinstance(error, OperationalError | InterfaceError):
            logger.error("The database is unavailable: %s", str(error).partition("\n")[0])
            return errors.unavailable(request)
        return None
