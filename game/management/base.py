from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.services.errors import Refused
from game.services.upkeep import site_checks


class SiteCommand(BaseCommand):
    """Turns the failures that an operator can put right into one line."""

    needs_site = True

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_site:
                site_checks.require_site()
            return super().execute(*args, **options)
        except (Refused, OSError) as error:
            raise CommandError(str(error), returncode=2) from error
