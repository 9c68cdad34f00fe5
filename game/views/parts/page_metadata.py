"""What search engines and link previews are told about a page. It goes by the page's route."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.encoding import escape_uri_path

from game.engine.games import find_rules
from game.views.parts import language
from game.views.parts.preview.drawing import SITE_PICTURE

# The sitemap's pages, by route.
LISTED = (
    "home",
    "today",
    "daily",
    "streak",
    "tournaments",
    "matches",
    "leaderboards",
    "learn",
    "how-to-play",
    "more-games",
    "solve",
    "about",
)
FOR_MEMBERS = ("leaderboards",)  # of those, in a club
# With those, the only routes that may be indexed. The rest are private or endless.
INDEXED_FAMILIES = ("rules", "tournament", "profile")
# The only queries that make another page of a route, and not a view of the same one.
TELLING_QUERIES = {"leaderboards": ("rules", "board", "month"), "choose-deal": ("rules",)}
PICTURE_ROUTES = {
    "deal": "deal-preview",
    "deal-solution": "deal-preview",
    "game": "game-preview",
    "game-solution": "game-preview",
    "replay": "game-preview",
    "review": "game-preview",
}


class Listing(NamedTuple):
    address: str = ""
    picture: str = ""
    is_indexed: bool = False
    translations: Mapping[str, str] = {}  # the address of each, by its language


def origin(request: HttpRequest) -> str:
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL.geturl())
    return f"{request.scheme}://{request.get_host()}"


def listed_routes() -> list[str]:
    return [route for route in LISTED if not (settings.INVITE_CODE and route in FOR_MEMBERS)]


def listing_of(request: HttpRequest) -> Listing:
    """It reads nothing stored. A picture's own view decides whether cards may be shown."""
    match = request.resolver_match
    if match is None or not match.url_name or "key" in match.kwargs:  # a password reset's
        return Listing()
    route, arguments = match.url_name, match.kwargs
    path = escape_uri_path(request.path)
    if rules := find_rules(arguments.get("rules", "")):  # 8x4 is FreeCell
        path = reverse(route, kwargs=arguments | {"rules": rules.key})
    telling = TELLING_QUERIES.get(route, ())
    query = urlencode({name: request.GET[name] for name in telling if request.GET.get(name)})
    path += f"?{query}" if query else ""
    picture = static(SITE_PICTURE)
    if route in PICTURE_ROUTES:
        picture = reverse(PICTURE_ROUTES[route], kwargs=arguments)
    is_indexed = route in INDEXED_FAMILIES or (route in LISTED and not arguments and not query)
    address = origin(request) + path
    translations = _translations(address) if is_indexed else {}
    address = translations.get(language.in_address(request), address)
    return Listing(address, origin(request) + picture, is_indexed, translations)


def _translations(address: str) -> dict[str, str]:
    """The plain address follows the visitor, which is what `x-default` means."""
    named = {code: f"{address}?{language.QUERY}={code}" for code, _ in settings.LANGUAGES}
    return named | {"x-default": address}
