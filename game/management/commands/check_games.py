from typing import Any

from django.core.management.base import CommandError

from game.management.base import SiteCommand
from game.models import Game
from game.services.upkeep import auditing


class Command(SiteCommand):
    help = "Replay every stored game, and report any that disagree with their snapshot or result."

    def handle(self, *args: Any, **options: Any) -> None:
        found = 0
        for line in auditing.disagreements():
            self.stdout.write(line)
            found += 1
        if found:
            raise CommandError(f"Found {found} disagreements.")
        self.stdout.write(f"All {Game.objects.count()} games agree with their moves and streaks.")
