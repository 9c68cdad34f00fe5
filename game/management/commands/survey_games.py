import json
from typing import Any

from game.engine.games import GAMES, NAMED
from game.management.base import SiteCommand
from game.solver.search import Searcher
from game.solver.survey import SURVEYS, measure

NAMED_DEALS, PLATO_DEALS = 5000, 400


class Command(SiteCommand):
    help = "Measure again how often each game can be won, for the shipped table. Takes minutes."
    needs_site = False

    def handle(self, *args: Any, **options: Any) -> None:
        searcher, lines = Searcher(), []
        for key, rules in GAMES.items():
            survey = measure(searcher, rules, NAMED_DEALS if rules in NAMED else PLATO_DEALS)
            self.stdout.write(f"{rules.name}: {survey.percent:.1f}% of {survey.deals} deals")
            lines.append(f" {json.dumps(key)}: {json.dumps(survey._asdict())}")
        SURVEYS.write_text("{\n" + ",\n".join(lines) + "\n}\n")
