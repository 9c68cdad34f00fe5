"""robots.txt and the sitemap."""

from typing import Any

from django.contrib.sitemaps import Sitemap, views
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.engine.games import NAMED
from game.views.parts import page_metadata

for_a_day = cache_control(public=True, max_age=86400)


class PublicPages(Sitemap):  # type: ignore[type-arg]
    def __init__(self, origin: str) -> None:
        self.protocol, _, self.domain = origin.partition("://")

    def get_domain(self, site: Any = None) -> str:
        return self.domain

    def items(self) -> list[str]:
        rules_pages = [reverse("rules", args=[rules.key]) for rules in NAMED]
        return [*map(reverse, page_metadata.listed_routes()), *rules_pages]

    def location(self, item: str) -> str:
        return item


@require_safe
@for_a_day
def sitemap(request: HttpRequest) -> HttpResponse:
    return views.sitemap(request, {"pages": PublicPages(page_metadata.origin(request))})


@require_safe
@for_a_day
def robots(request: HttpRequest) -> HttpResponse:
    context = {
        "sitemap": page_metadata.origin(request) + reverse("sitemap"),
        "translated": map(reverse, page_metadata.listed_routes()),
    }
    return render(request, "robots.txt", context, content_type="text/plain; charset=utf-8")
