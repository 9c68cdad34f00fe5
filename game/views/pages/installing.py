"""Installing the site as an app: its manifest, and the offer that a table fetches."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.urls import reverse
from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_safe

# Width and height by form factor, as tests/support/artwork.py draws them.
SCREENSHOTS = {"wide": (1280, 800), "narrow": (780, 1520)}
SHORTCUTS = {
    "daily": gettext_lazy("Daily deal"),
    "streak": gettext_lazy("My streak"),
    "puzzles": gettext_lazy("Puzzles"),
}


def screenshot_file(form_factor: str) -> str:
    return f"img/screenshots/{form_factor}.webp"


@require_safe
@cache_control(max_age=86400)
def manifest(request: HttpRequest) -> HttpResponse:
    small, large = (
        {"src": static(f"img/icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in (192, 512)
    )
    content = {
        "id": "/",  # browsers know an installed app by it, so it must never change
        "name": settings.SITE_NAME,
        "description": _("FreeCell with three cells."),
        "lang": get_language(),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#11503c",
        "theme_color": "#0c3b2d",
        "icons": [small, large, large | {"purpose": "maskable"}],
        "shortcuts": [
            {"name": name, "url": reverse(route), "icons": [small]}
            for route, name in SHORTCUTS.items()
        ],
        "screenshots": [
            {
                "src": static(screenshot_file(form_factor)),
                "sizes": f"{width}x{height}",
                "type": "image/webp",
                "form_factor": form_factor,
                "label": _("A game of ThreeCell, a few moves in"),
            }
            for form_factor, (width, height) in SCREENSHOTS.items()
        ],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@never_cache
def offer(request: HttpRequest) -> HttpResponse:
    return render(request, "install/offer.html")
