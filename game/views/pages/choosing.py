"""Choosing what to play next."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from game.engine.games import THREECELL
from game.modes.streak import streaks
from game.modes.streak import views as streak
from game.notation.errors import Unreadable, quoted
from game.notation.numbers import read_deal_number
from game.services.errors import Refused
from game.services.play import deals, games
from game.solver.grading import Difficulty
from game.solver.survey import survey_of
from game.views.pages.table import OFFERED
from game.views.parts import visitor
from game.views.parts.parsing import rules_named


@require_POST
def new_game(request: HttpRequest) -> HttpResponse:
    rules = rules_named(request.POST.get("rules", THREECELL.key))
    difficulty = request.POST.get("difficulty")
    player, owner = visitor.player_of(request), visitor.owner_of(request)
    if "resume" in request.POST and (under_way := games.in_progress(owner, rules.key)):
        return redirect("game", under_way.code)
    wants_streak = difficulty is None and "practice" not in request.POST
    if player and wants_streak and survey_of(rules).is_huntable:
        if streaks.open_game(player.pk, rules):
            messages.info(request, "This streak game is still open. Win it or give up to move on.")
        return streak.start(request, rules)
    if difficulty is None:
        difficulty = visitor.preferences_of(request).difficulty
    elif difficulty in ("", *Difficulty):
        visitor.remember(request, difficulty=difficulty)
    else:
        raise Refused(f"{quoted(difficulty)} isn't a difficulty. Choose easy, medium or hard.")
    number = deals.fresh_number(rules, difficulty)
    if games.in_progress(owner):
        messages.info(request, "Your last game is kept.", extra_tags="set-aside")
    games.set_aside(owner)
    if rules is THREECELL:  # the front page deals no other game
        request.session[OFFERED] = number
    return redirect("deal", rules.key, number)


@require_safe
def choose_deal(request: HttpRequest) -> HttpResponse:
    rules = rules_named(request.GET.get("rules", THREECELL.key))
    typed = request.GET.get("number")
    problem = ""
    if typed is not None:
        try:
            return redirect("deal", rules.key, read_deal_number(typed))
        except Unreadable as error:
            problem = str(error)
    context = {"rules": rules, "typed": typed or "", "problem": problem}
    return render(request, "choose_deal.html", context, status=422 if problem else 200)
