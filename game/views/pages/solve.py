"""The Solve page: bring a board, and perhaps a solution."""

import re
from contextlib import suppress
from typing import Any

from django import forms
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache

from game.engine.dealing import numbered_deal
from game.engine.games import GAMES, THREECELL
from game.engine.rules import Rules
from game.engine.turns import as_turns, score_of
from game.engine.verifying import verify
from game.models import Paste
from game.notation.errors import Unreadable
from game.notation.moves import read_moves
from game.notation.numbers import read_deal_number
from game.notation.reading import MAX_BOARD, AmbiguousLayout, Layout, Reading, read_board
from game.notation.reports import report
from game.notation.solutions import MAX_SOLUTION, read_solution
from game.notation.text import plain_text
from game.services import access, limits
from game.services.play import secrecy
from game.services.study import pastes, review
from game.solver.runtime import Busy
from game.views.parts import viewer
from game.views.parts.parsing import rules_named, show_or_post
from game.views.parts.piles import render_piles
from game.views.parts.request import Request

FIELDS = {"board": ("board", MAX_BOARD), "moves": ("solution", MAX_SOLUTION)}


def _text_box(name: str, example: str, **attributes: str) -> forms.CharField:
    typed = {"class": "typed", "rows": "11", "spellcheck": "false", "autocapitalize": "off"}
    widget = forms.Textarea({"id": f"{name}-text", "placeholder": example} | typed | attributes)
    return forms.CharField(required=False, widget=widget)


def _upload(what: str) -> forms.FileField:
    widget = forms.FileInput({"aria-label": f"Or upload the {what}"})
    return forms.FileField(required=False, widget=widget)


class SolveForm(forms.Form):
    """It draws the fields. The readers judge them, since they can name the line at fault."""

    board = _text_box("board", "4C 2C 9C 8C QS 4S 2H\n5H QH 3C AC 3H 4H QD\n…", wrap="off")
    board_file = _upload("board")
    moves = _text_box("moves", "3a 32 7b 3c 37 …")
    moves_file = _upload("solution")


@show_or_post
@never_cache
def solve(request: Request) -> HttpResponse:
    rules = rules_named(request.POST.get("rules") or request.GET.get("rules", THREECELL.key))
    # Whatever goes wrong, the form comes back holding what was typed or uploaded.
    texts = {name: request.POST.get(name, "") for name in FIELDS}
    layout = request.POST.get("layout", "")
    context: dict[str, Any] = {"rules": rules, "games": GAMES.values()}
    status, wait = 200, 0
    if request.method == "POST":
        try:
            for name, (what, limit) in FIELDS.items():
                for upload in request.FILES.getlist(f"{name}_file"):
                    texts[name] = plain_text(upload.read(limit + 1), what, limit)
            chosen = Layout(layout) if layout in list(Layout) else None
            context |= _answer(rules, texts, chosen)
        except AmbiguousLayout as problem:
            readings = {way: render_piles(seen) for way, seen in problem.readings.items()}
            context |= {"problem": str(problem), "readings": readings}
            status = 422
        except Unreadable as problem:
            context["problem"], status = str(problem), 422
        except limits.OverLimit as problem:
            context["problem"], status, wait = str(problem), 429, problem.seconds
    context["form"] = SolveForm(initial=texts)
    response = render(request, "solve/page.html", context, status=status)
    if wait:
        response["Retry-After"] = str(wait)
    return response


def _answer(rules: Rules, texts: dict[str, str], layout: Layout | None) -> dict[str, Any]:
    solution = read_solution(texts["moves"]) if texts["moves"].strip() else None
    titled = solution.deal_number if solution else ""
    reading, number = _read(texts["board"] if texts["board"].strip() else titled, rules, layout)
    if number and titled and titled.replace(",", "") != str(number):
        reading = Reading(reading.position, (f"Your solution says it's for deal {titled}.",))
    start = reading.position
    answer: dict[str, Any] = {
        "piles": render_piles(start),
        "notes": reading.notes,
        "number": number,
    }
    if secret := secrecy.secret_in(start):
        return answer | {"secret": secret}
    limits.spend(limits.SEARCHES)
    if solution:
        result = verify(start, solution.moves)
        is_won = result.position.is_won
        return answer | {
            "piles": answer["piles"] if is_won else render_piles(result.position),
            "is_won": is_won,
            "moves": score_of(result.moves),
            "report": report(result, solution.moves),
            "paste": pastes.keep(start, number, result.moves),
        }
    paste = pastes.keep(start, number)
    with suppress(Busy):
        answer["deal"] = review.with_par(paste.deal)
    return answer | {"paste": paste}


def _read(text: str, rules: Rules, layout: Layout | None) -> tuple[Reading, int | None]:
    if not text.strip():
        raise Unreadable("Give us a board or a deal number to solve.")
    if len(text) < 40 and re.search(r"(?:^|[\s#])[0-9][0-9,.]*\s*$", text):
        number = read_deal_number(text)
        return Reading(numbered_deal(rules, number), ()), number
    return read_board(text, rules, layout), None


def _paste_named(code: str) -> Paste:
    return get_object_or_404(Paste.objects.select_related("deal"), code=code)


@show_or_post
def pasted_line(request: Request, code: str) -> HttpResponse:
    paste = _paste_named(code)
    deal = paste.deal
    access.require_open_deal(deal)
    turns = as_turns(deal.position, read_moves(paste.moves))
    return viewer.respond(request, viewer.Replay("A pasted solution", deal, turns, request.path))


@show_or_post
def pasted_solution(request: Request, code: str) -> HttpResponse:
    return viewer.show_solution(request, _paste_named(code).deal, request.path)
