"""What a browser needs with no network: the service worker, and the list of things to keep."""

import json
from hashlib import sha256

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from game.engine.dealing import FIRST_DEAL, LAST_DEAL, numbered_deal
from game.engine.facts import facts_of, places_dealt
from game.engine.position import Position
from game.engine.rules import Rules
from game.models.preferences import DECKS
from game.services.play import deals, stock
from game.templatetags.caching import cache_unless_debugging
from game.views.pages.settings import stored_settings
from game.views.parts import keeping, my_game, newcomer, static_files, visitor
from game.views.parts.board import base_name
from game.views.parts.parsing import rules_named, way_back
from game.views.parts.request import Request

# What these go on to fetch is named by no page.
FETCH_MORE = ("js/site.js", "js/table.js", "css/tables.css", "css/pickers.css")
# All that the page "You're offline" loads.
NEEDED = (
    "css/site.css",
    "css/tables.css",
    "css/dark.css",
    "css/controls.css",
    "css/pages.css",
    "img/icon.svg",
    "js/offline.js",
)


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It holds the page and its files' hashed names, so a new release or language replaces it."""
    kept = {
        "page": render_to_string("offline.html"),  # with no request, so it is nobody's
        "files": [static(name) for name in NEEDED],
    }
    release = sha256(json.dumps(kept).encode()).hexdigest()[:12]
    context = {"kept": json.dumps(kept | {"release": release}), "script": static("js/worker.js")}
    return render(request, "service-worker.js", context, content_type="text/javascript")


@require_safe
def back_online(request: Request) -> HttpResponse:
    """Where the worker leads after a form that it couldn't post. It gets here once it can."""
    return redirect(way_back(request) or "/")


@require_safe
def kit(request: Request) -> HttpResponse:
    """The `Kit` of static/js/offline/storage.js: for My game, and the game that `rules` names."""
    mine = my_game.of(request)
    games = list(dict.fromkeys([rules_named(request.GET.get("rules") or mine.key), mine]))
    difficulty = newcomer.difficulty_for(request)
    guides = [reverse("how-to-play"), *(reverse("rules", args=[rules.key]) for rules in games)]
    content = keeping.stamps_for(request) | {
        "pages": [
            *(reverse("offline-table", args=[rules.key]) for rules in games),
            *(f"{path}?next=/" for path in [*guides, reverse("settings")]),
        ],
        "parts": [f"{reverse('settings')}?panel", *(reverse("deck", args=[key]) for key in DECKS)],
        "files": _files_fetched_later(),
        "settings": stored_settings(request),
        "difficulty": difficulty,
        "lastNumber": LAST_DEAL,
        "games": {rules.key: _dealing(request, rules, difficulty) for rules in games},
    }
    return JsonResponse(content)


@cache_unless_debugging
def _files_fetched_later() -> list[str]:
    return [static(path) for path in static_files.needed_by(FETCH_MORE, static_files.EVER)]


def _dealing(request: Request, rules: Rules, difficulty: str) -> dict[str, object]:
    numbers = stock.numbers_for(visitor.owner_of(request), rules, difficulty)
    places, is_proved = places_dealt(rules), deals.can_rank(rules)
    blank = facts_of(numbered_deal(rules, FIRST_DEAL))
    stocked = [
        {"number": number, "grade": level or ("winnable" if is_proved else "")}
        | ({} if places else _as_dealt(numbered_deal(rules, number), blank))
        for level, of_level in numbers.items()
        for number in of_level
    ]
    stocked.sort(key=lambda deal: str(deal.get("base")))  # those that are alike compress well
    return {"places": places, "stock": stocked}


def _as_dealt(position: Position, blank: dict[str, object]) -> dict[str, object]:
    """For a game whose rules depend on the cards: how this deal differs from the blank table's."""
    facts = {name: fact for name, fact in facts_of(position).items() if fact != blank[name]}
    return {"facts": facts, "base": base_name(position)}
