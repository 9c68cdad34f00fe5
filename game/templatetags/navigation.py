"""The links of the masthead and the site's menu."""

from urllib.parse import urlencode

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game.engine.games import THREECELL
from game.modes.streak.views import address_of
from game.views.parts import my_game, returning

register = template.Library()


@register.simple_tag(takes_context=True)
def my_streak_address(context: Context) -> str:
    """Some error pages are rendered with no request, or before we know whose it is."""
    is_known = hasattr(context.get("request"), "user")
    return address_of(my_game.for_ranking(context["request"]) if is_known else THREECELL)


@register.simple_tag(takes_context=True)
def link_to(context: Context, route: str, *, returns: bool = False) -> SafeString:
    """A link's attributes. One that `returns` tells its page which game to lead back to."""
    address, request = reverse(route), context.get("request")
    if request and request.path == address:
        return format_html('href="{}" aria-current="page"', address)
    if returns and (way_back := context.get("way_back")):
        return format_html('href="{}?{}" data-returns', address, urlencode({"next": way_back}))
    return format_html('href="{}"', address)


@register.simple_tag(takes_context=True)
def account_link(context: Context, route: str, then: str = "") -> SafeString:
    """The attributes of a link to an account's form. It leads back here, or else to `then`."""
    address, request = reverse(route), context.get("request")
    here = context.get("stored_at") or (returning.address_of(request) if request else "")
    if not (then or here):
        return format_html('href="{}"', address)
    query = urlencode({"next": then or here}, safe="/")
    return format_html('href="{}?{}"{}', address, query, "" if then else " data-returns")


@register.simple_tag(takes_context=True)
def language_link(context: Context) -> SafeString:
    """The attributes of a link to the picker. It leads back here, to signing in or up too."""
    request = context.get("request")
    if request and request.path == reverse("language"):
        return link_to(context, "language")
    is_a_way_in = request and request.path in map(reverse, ["account_login", "account_signup"])
    here = context["request"].get_full_path() if is_a_way_in else ""
    return account_link(context, "language", here if len(here) <= returning.LONGEST else "")
