"""The family of games: choosing one, and each one's rules."""

from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from game.engine.dealing import numbered_deal
from game.engine.games import NAMED, PLATO_COLUMNS
from game.engine.rules import Rules
from game.modes.streak import views as streak
from game.services.play import deals
from game.solver.survey import Survey, find_survey
from game.templatetags.family import sizes_by_cells
from game.views.parts import my_game
from game.views.parts.parsing import rules_named, way_back
from game.views.parts.piles import render_piles
from game.views.parts.request import Request
from game.wording.rulebook import rulebook
from game.wording.rules_in_brief import summary

# In percent. A sample can't show that every deal is winnable, or that none is.
RARELY_WINNABLE, MOSTLY_WINNABLE, NEARLY_ALWAYS_WINNABLE = 1, 90, 99


class Relative(NamedTuple):
    rules: Rules
    survey: Survey | None
    can_rank: bool

    @property
    def summary(self) -> str:
        return summary(self.rules)

    @property
    def odds(self) -> str:
        if self.survey is None:
            return ""
        if self.survey.percent >= NEARLY_ALWAYS_WINNABLE:
            return _("Nearly every deal can be won.")
        if self.survey.percent < RARELY_WINNABLE:
            return _("Hardly any deals can be won.")
        return _("About %(share)s%% of deals can be won.") % {"share": self.percent}

    @property
    def percent(self) -> str:
        """Short enough for a square of the table of sizes."""
        if self.survey is None:
            return "?"
        percent = min(int(self.survey.percent), NEARLY_ALWAYS_WINNABLE)
        return "<1" if percent < RARELY_WINNABLE else str(percent)

    @property
    def shading(self) -> str:
        if not self.can_rank or self.survey is None:
            return "rare"
        return "sure" if self.survey.percent >= MOSTLY_WINNABLE else ""


def _relative(rules: Rules) -> Relative:
    return Relative(rules, find_survey(rules), deals.can_rank(rules))


@require_safe
def more_games(request: Request) -> HttpResponse:
    featured = my_game.with_featured(request)
    sizes = {cells: list(map(_relative, row)) for cells, row in sizes_by_cells().items()}
    context = {
        "featured": [_relative(rules) for rules in featured],
        "others": [_relative(rules) for rules in NAMED if rules not in featured],
        "columns": PLATO_COLUMNS,
        "sizes": sizes,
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
        "odds": _relative(chosen).odds,
        "can_rank": deals.can_rank(chosen),
        "piles": render_piles(numbered_deal(chosen, 1)),
        "streak_address": streak.address_of(chosen),
        "way_back": way_back(request),
    }
    return render(request, "family/rules.html", context)
