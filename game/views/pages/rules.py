"""The family of games: choosing one, and each one's rules."""

from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.engine.dealing import numbered_deal
from game.engine.games import NAMED, PLATO, PLATO_CELLS, PLATO_COLUMNS
from game.engine.rules import Rules
from game.modes.streak import views as streak
from game.notation.rulebook import rulebook, summary
from game.services.play import eligibility
from game.solver.survey import Survey, find_survey
from game.views.parts.parsing import rules_named, way_back
from game.views.parts.piles import render_piles
from game.views.parts.request import Request

MOSTLY_WINNABLE = 90  # percent


class Relative(NamedTuple):
    rules: Rules
    survey: Survey | None
    can_rank: bool

    @property
    def summary(self) -> str:
        return summary(self.rules)

    @property
    def percent(self) -> str:
        """Short enough for a square of the table of sizes."""
        if self.survey is None:
            return "?"
        return "<1" if 0 < self.survey.percent < 1 else str(int(self.survey.percent))

    @property
    def shading(self) -> str:
        if not self.can_rank or self.survey is None:
            return "rare"
        return "sure" if self.survey.percent >= MOSTLY_WINNABLE else ""


def _relative(rules: Rules) -> Relative:
    return Relative(rules, find_survey(rules), eligibility.can_rank(rules))


@require_safe
def more_games(request: Request) -> HttpResponse:
    sizes = {
        cells: [_relative(PLATO[f"{columns}x{cells}"]) for columns in PLATO_COLUMNS]
        for cells in PLATO_CELLS
    }
    surveys = [size.survey for row in sizes.values() for size in row if size.survey]
    context = {
        "named": [_relative(rules) for rules in NAMED],
        "columns": PLATO_COLUMNS,
        "sizes": sizes,
        "plato_sample": min((survey.deals for survey in surveys), default=0),
    }
    return render(request, "family/more_games.html", context)


@require_safe
def rules_page(request: Request, rules: str) -> HttpResponse:
    chosen = rules_named(rules)
    context = {
        "rules": chosen,
        "summary": summary(chosen),
        "rulebook": rulebook(chosen),
        "survey": find_survey(chosen),
        "can_rank": eligibility.can_rank(chosen),
        "piles": render_piles(numbered_deal(chosen, 1)),
        "streak_address": streak.address_of(chosen),
        "way_back": way_back(request),
    }
    return render(request, "family/rules.html", context)
