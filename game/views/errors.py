"""Error pages in the site's style."""

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import add_never_cache_headers, patch_vary_headers


class NotFound(Http404):
    """A 404 whose message is fit to show."""


def error_page(
    request: HttpRequest, status: int, title: str, reason: str, **extra: bool
) -> HttpResponse:
    template = "parts/alert.html" if "HX-Request" in request.headers else "error.html"
    context = {"status": status, "title": title, "reason": reason, **extra}
    # When the fault may lie with the request or the database, the page asks nothing of either.
    is_sound = 400 < status < 500 and hasattr(request, "user")
    html = render_to_string(template, context, request if is_sound else None)
    response = HttpResponse(html, status=status)
    add_never_cache_headers(response)
    patch_vary_headers(response, ["HX-Request"])
    return response


def too_many(request: HttpRequest, reason: str, seconds: int) -> HttpResponse:
    response = error_page(request, 429, "One moment", reason)
    response["Retry-After"] = str(seconds)
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        return error_page(request, 413, "Too large", "That request is too large. Nothing changed.")
    return error_page(request, 400, "Bad request", "That request can't be read. Nothing changed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = str(exception) or "You don't have access to this page."
    return error_page(request, 403, "Not on show", reason)


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Nothing changed. Allow cookies for this site, reload the page and try again."
    return error_page(request, 403, "That page has expired", f"The page had expired. {advice}")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    known = isinstance(exception, NotFound)
    reason = str(exception) if known else "There is no page at this address."
    return error_page(request, 404, "Not in this deck", reason)


def server_error(request: HttpRequest) -> HttpResponse:
    reason = "The fault is ours. Every move that you saw confirmed is saved; please try again."
    return error_page(request, 500, "Something went wrong", reason)
