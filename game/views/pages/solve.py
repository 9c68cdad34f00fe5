"""The Solve page: bring a board, and perhaps a solution."""

import json
from typing import Any

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from game.engine import relatives
from game.engine.games import GAMES, THREECELL
from game.engine.rules import Rules
from game.models import Paste
from game.notation.board_reader.candidates import Layout
from game.notation.board_reader.stack_check import FitsAnotherGame
from game.notation.errors import Unreadable
from game.notation.reading import MAX_PASTE, AmbiguousLayout, TooManyCells, Unlikely
from game.notation.solution_reader.solutions import MAX_SOLUTION
from game.notation.text import What, plain_text
from game.services import limits
from game.services.play import access
from game.services.study import pastes, solve_form
from game.views.parts import board_entry, viewer, visitor
from game.views.parts.parsing import paste_named, rules_named, show_or_post
from game.views.parts.piles import render_piles
from game.views.parts.request import Request

FIELDS: dict[str, tuple[What, int]] = {
    "board": ("board", MAX_PASTE),
    "moves": ("solution", MAX_SOLUTION),
}


@show_or_post
def solve(request: Request) -> HttpResponse:
    if request.method == "POST":
        return _take(request)
    if code := request.GET.get("paste"):
        paste = paste_named(code)
        access.require_open_deal(paste.deal)
        entered = pastes.entry_of(paste)
        texts = {"board": entered.board, "moves": entered.moves}
        return _form_page(request, paste.deal.rules, texts, _layout_named(entered.layout))
    return _form_page(request, _rules_asked(request), {}, None)


def _take(request: Request) -> HttpResponse:
    """Whatever goes wrong, the form comes back holding what was typed or uploaded."""
    rules, layout = _rules_asked(request), _layout_named(request.POST.get("layout", ""))
    texts = {name: request.POST.get(name, "") for name in FIELDS}
    try:
        with limits.reading():
            paste = _paste_or_form(request, rules, texts, layout)
    except limits.OverLimit as problem:
        response = _form_page(request, rules, texts, layout, 429, problem=str(problem))
        response["Retry-After"] = str(problem.seconds)
        return response
    if isinstance(paste, HttpResponse):
        return paste
    address = reverse("paste-answer", args=[paste.code])
    # A fault is swapped in and the answer is gone to, so Back never meets a post.
    return HttpResponseClientRedirect(address) if request.htmx.boosted else redirect(address)


def _paste_or_form(
    request: Request, rules: Rules, texts: dict[str, str], layout: Layout | None
) -> Paste | HttpResponse:
    """All the reading that a post takes. An upload takes its text's place in `texts`."""
    try:
        for name, (what, limit) in FIELDS.items():
            for upload in request.FILES.getlist(f"{name}_file"):
                texts[name] = plain_text(upload.read(limit + 1), what, limit)
        texts["board"] = request.POST.get("confirmed_board") or texts["board"]
        owner = visitor.named_owner(request)
        return solve_form.enter(owner, rules, texts["board"], texts["moves"], layout)
    except solve_form.Withheld as secret:
        return _form_page(request, rules, texts, layout, secret=str(secret))
    except Unreadable as problem:
        return _form_page(request, rules, texts, layout, 422, **_ways_to_mend(problem, rules))


def _ways_to_mend(problem: Unreadable, rules: Rules) -> dict[str, Any]:
    ways: dict[str, Any] = {"problem": str(problem)}
    if isinstance(problem, AmbiguousLayout):
        ways["readings"] = {way: render_piles(seen) for way, seen in problem.readings.items()}
    if isinstance(problem, Unlikely):
        ways |= {"assumed": render_piles(problem.position), "in_full": problem.in_full}
    if isinstance(problem, TooManyCells):
        ways["other_games"] = relatives.with_cells(rules, problem.count)
    if isinstance(problem, FitsAnotherGame):
        ways["other_games"] = [problem.rules]
    return ways


def _form_page(
    request: Request,
    rules: Rules,
    texts: dict[str, str],
    layout: Layout | None,
    status: int = 200,
    **said: Any,
) -> HttpResponse:
    may_read = texts and status != 429
    draft = board_entry.draft_of(texts.get("board", ""), rules, layout) if may_read else None
    context = {
        "rules": rules,
        "games": GAMES.values(),
        "form": board_entry.SolveForm(initial=texts),
        "deck": board_entry.deck_rows(),
        "facts": json.dumps(
            {"shapes": board_entry.shapes(), "draft": draft}, separators=(",", ":")
        ),
    }
    return render(request, "solve/page.html", context | said, status=status)


def _rules_asked(request: Request) -> Rules:
    return rules_named(request.POST.get("rules") or request.GET.get("rules", THREECELL.key))


def _layout_named(name: str) -> Layout | None:
    return Layout(name) if name in list(Layout) else None


@require_POST
def draft(request: Request) -> HttpResponse:
    """The text as the table should draw it, faults and all. Only the server reads text."""
    with limits.reading():
        return JsonResponse(
            board_entry.draft_of(request.POST.get("board", ""), _rules_asked(request))
        )


@show_or_post
def pasted_line(request: Request, code: str) -> HttpResponse:
    paste = paste_named(code)
    access.require_open_deal(paste.deal)
    replay = viewer.Replay(_("A pasted solution"), paste.deal, pastes.turns_of(paste), request.path)
    return viewer.respond(request, replay)


@show_or_post
def pasted_solution(request: Request, code: str) -> HttpResponse:
    return viewer.show_solution(request, paste_named(code).deal, request.path)
