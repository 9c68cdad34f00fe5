"""The two ways in, which choose a mode for the visitor: the front page and New game."""

from django.contrib import messages
from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.modes.practice import views as practice
from game.modes.streak import streaks
from game.modes.streak import views as streak
from game.notation.errors import quoted
from game.services.errors import Refused
from game.services.play import deals, games
from game.solver.grading import Difficulty
from game.views.pages import today
from game.views.parts import board, my_game, visitor
from game.views.parts.parsing import rules_named
from game.views.parts.request import Request


@require_safe
def home(request: Request) -> HttpResponse:
    owner = visitor.seated_owner(request)
    if game := games.in_progress(owner):
        return board.show(request, game, patience=0)
    if not owner.player_id:
        return practice.show_fresh_deal(request, my_game.of(request))
    if game := streaks.open_game(owner.player_id, my_game.of(request)):  # even if it was set aside
        return board.show(request, game)
    return today.today(request)


@require_POST
def new_game(request: Request) -> HttpResponse:
    rules = rules_named(request.POST.get("rules", my_game.of(request).key))
    owner = visitor.owner_of(request)
    if (difficulty := request.POST.get("difficulty")) is not None:
        if difficulty not in ("", *Difficulty):
            problem = _("%(text)s isn't a difficulty. Choose easy, medium or hard.")
            raise Refused(problem % {"text": quoted(difficulty)})
        visitor.remember(request, difficulty=difficulty)
    elif number := request.POST.get("number"):
        return practice.start(request, rules, number)
    elif owner.player_id and "practice" not in request.POST and deals.can_rank(rules):
        if streaks.open_game(owner.player_id, rules):
            messages.info(
                request, _("This streak game is still open. Win it or give up to move on.")
            )
        return streak.start(request, rules)
    return practice.start(request, rules)
