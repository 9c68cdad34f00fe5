"""What we say of a board that was brought to Solve, and its solution step by step."""

from contextlib import suppress
from typing import Any

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine import relatives
from game.engine.turns import Turn, position_after, score_of
from game.engine.words import count_in_words
from game.models import Deal, Paste
from game.notation.moves import read_moves
from game.services.play import access
from game.services.study import paste_reading, paste_verdicts, pastes, review
from game.solver.runtime import Busy
from game.views.parts import watching
from game.views.parts.board_entry import SolveForm
from game.views.parts.errors import NotFound
from game.views.parts.parsing import paste_named, whole_number
from game.views.parts.piles import Marks, render_piles
from game.views.parts.request import Request
from game.wording.steps import steps_of


@require_safe
def answer(request: Request, code: str) -> HttpResponse:
    paste = paste_named(code)
    access.require_open_deal(paste.deal)
    entry, reached, rules = pastes.entry_of(paste), paste_verdicts.reached(paste), paste.deal.rules
    is_won = reached.position.is_won
    if paste.moves:
        watching.note(request, paste.deal)
    context: dict[str, Any] = {
        "paste": paste,
        "entry": entry,
        "remarks": paste_reading.remarks_on(paste),
        "rules": rules,
        "cells": count_in_words(rules.cells),
        "form": SolveForm(initial={"board": entry.board, "moves": entry.moves}),
        "piles": render_piles((paste.deal if is_won else reached).position),
        "is_won": is_won,
        "score": score_of(read_moves(paste.moves)),
        "turns_played": 0 if is_won else len(pastes.turns_of(paste)),
    }
    if entry.cells_shown and entry.cells_shown != rules.cells:
        context["cells_shown"] = count_in_words(entry.cells_shown)
        context["other_games"] = relatives.with_cells(rules, entry.cells_shown)
    if not (is_won or entry.is_cut_short):
        with suppress(Busy):
            context["deal"] = deal = paste_verdicts.judged(reached)
            if roomier := paste_verdicts.way_out(deal):
                context |= {"roomier": roomier, "more_cells": count_in_words(roomier.rules.cells)}
    return render(request, "solve/answer.html", context)


@require_safe
def steps(request: Request, code: str) -> HttpResponse:
    paste = paste_named(code)
    access.require_open_deal(paste.deal)
    is_roomier = request.GET.get("cells") == "more"
    deal, turns = _winning_line(paste, is_roomier=is_roomier)
    watching.note(request, paste.deal)
    listed = steps_of(deal.position, turns)
    done = min(whole_number(request.GET.get("move", "")) or 0, len(listed))
    marks, step = Marks(), listed[done] if done < len(listed) else None
    if step:
        marks.add_move(step.before, step.move, "hinted", "aimed")
    context = {
        "paste": paste,
        "rules": deal.rules,
        "link": f"{request.path}?{'cells=more&' if is_roomier else ''}move=",
        "steps": listed,
        "step": step,
        "done": done,
        "piles": render_piles(position_after(deal.position, turns[:done]), marks),
    }
    return render(request, "solve/steps.html", context)


def _winning_line(paste: Paste, *, is_roomier: bool) -> tuple[Deal, list[Turn]]:
    """The pasted moves if they win, or else the solver's from where they stop."""
    reached = paste_verdicts.reached(paste)
    if reached.position.is_won:
        return paste.deal, pastes.turns_of(paste)
    deal = (
        paste_verdicts.with_a_cell_more(reached) if is_roomier else paste_verdicts.judged(reached)
    )
    if deal is None or deal.par is None:
        raise NotFound(_("Our solver found no way to win from here."))
    return deal, review.solution(deal)
