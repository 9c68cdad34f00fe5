from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from game.models import Player


class Request(HttpRequest):
    """A request as our middleware leaves it. For type checking only."""

    htmx: HtmxDetails
    user: Player | AnonymousUser
