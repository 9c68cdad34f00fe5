"""The family of games: choosing one, and each one's rules."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.engine.dealing import numbered_deal
from game.engine.games import NAMED, PLATO, PLATO_CELLS, PLATO_COLUMNS
from game.modes.streak import views as streak
from game.notation.rulebook import rulebook, summary
from game.solver.survey import survey_of
from game.views.parts.parsing import rules_named, way_back
from game.views.parts.piles import render_piles


@require_safe
def more_games(request: HttpRequest) -> HttpResponse:
    sizes = {
        cells: [PLATO[f"{columns}x{cells}"] for columns in PLATO_COLUMNS] for cells in PLATO_CELLS
    }
    context = {
        "named": [(rules, summary(rules), survey_of(rules)) for rules in NAMED],
        "columns": PLATO_COLUMNS,
        "sizes": {cells: [(r, survey_of(r)) for r in row] for cells, row in sizes.items()},
        "plato_sample": min(survey_of(rules).deals for rules in PLATO.values()),
    }
    return render(request, "family/more_games.html", context)


@require_safe
def rules_page(request: HttpRequest, rules: str) -> HttpResponse:
    chosen = rules_named(rules)
    context = {
        "rules": chosen,
        "summary": summary(chosen),
        "rulebook": rulebook(chosen),
        "survey": survey_of(chosen),
        "piles": render_piles(numbered_deal(chosen, 1)),
        "streak_address": streak.address_of(chosen),
        "way_back": way_back(request),
    }
    return render(request, "family/rules.html", context)
