import json
from random import Random
from typing import Any

from game.engine.dealing import numbered_deal
from game.engine.games import GAMES
from game.management.base import SiteCommand
from game.services.play.deals import NUMBERS_DEALT
from game.solver.grading import PROVED_DEALS, Difficulty, grade, proved_deals
from game.solver.search import MAX_NODES, Searcher

EACH = 150


class Command(SiteCommand):
    help = "Regenerate the shipped list of proved deals."
    needs_site = False

    def handle(self, *args: Any, **options: Any) -> None:
        listed = {key: prove(key) for key in proved_deals()}
        PROVED_DEALS.write_text(json.dumps(listed) + "\n")
        self.stdout.write(f"Listed {EACH} deals of each difficulty in {PROVED_DEALS.name}.")


def prove(key: str) -> dict[str, list[int]]:
    searcher = Searcher()
    found: dict[str, set[int]] = {difficulty: set() for difficulty in Difficulty}
    random = Random(key)
    while any(len(numbers) < EACH for numbers in found.values()):
        number = random.randint(1, NUMBERS_DEALT)
        difficulty = grade(searcher, numbered_deal(GAMES[key], number), MAX_NODES).difficulty
        if difficulty and len(found[difficulty]) < EACH:
            found[difficulty].add(number)
    return {difficulty: sorted(numbers) for difficulty, numbers in found.items()}
