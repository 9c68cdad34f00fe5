from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.utils import timezone

from game.folders import data_folder
from game.management.base import SiteCommand
from game.services import backups


class Command(SiteCommand):
    help = "Write the whole site, with its secret key, to one file. Safe while people play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        hint = "a new file, or a folder for a dated one (default: backups/ in the data folder)"
        parser.add_argument("target", nargs="?", type=Path, help=hint)

    def handle(self, *args: Any, target: Path | None, **options: Any) -> None:
        if target is None:
            target = data_folder() / "backups"
            target.mkdir(exist_ok=True)
        if target.is_dir():
            target /= f"threecell-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
        backups.back_up(target, settings.SECRET_KEY)
        self.stdout.write(str(target))
