from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from game.management.base import SiteCommand
from game.solver.puzzles import shipped
from game.solver.puzzles.making import new_puzzles
from game.solver.puzzles.proving import fault_in
from game.solver.puzzles.puzzle import Goal, Made
from game.solver.search import Searcher


class Command(SiteCommand):
    help = "Add puzzles to the end of the shipped set, or prove the ones that it has."
    needs_site = False

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--escapes", type=int, default=0, help="Escape puzzles to add")
        parser.add_argument("--wins", type=int, default=0, help="Win in N puzzles to add")
        parser.add_argument("--check", action="store_true", help="prove every shipped puzzle")

    def handle(self, *args: Any, **options: Any) -> None:
        wanted = {Goal.ESCAPE: options["escapes"], Goal.WIN: options["wins"]}
        if min(wanted.values()) < 0:
            raise CommandError("Puzzles can only be added, so a count can't be negative.")
        if not any(wanted.values()) and not options["check"]:
            raise CommandError("Say what to do: --escapes 60, --wins 40 or --check.")
        if any(wanted.values()):
            self.add(wanted)
        if options["check"]:
            self.prove()

    def add(self, wanted: dict[Goal, int]) -> None:
        searcher = Searcher()
        made: list[Made] = []
        for goal, count in wanted.items():
            found = new_puzzles(searcher, goal, count, after=shipped.last_shuffle())
            made += tqdm(found, desc=goal, total=count, disable=None)
        shipped.append(sorted(made, key=lambda new: new.puzzle.rating))
        self.stdout.write(f"Added {len(made):,}, which makes {shipped.count():,} puzzles.")

    def prove(self) -> None:
        searcher = Searcher()
        for number in tqdm(range(1, shipped.count() + 1), disable=None):
            if fault := fault_in(searcher, shipped.puzzle(number)):
                raise CommandError(f"Puzzle {number}: {fault}")
        self.stdout.write(f"Proved all {shipped.count():,} puzzles.")
