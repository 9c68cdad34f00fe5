from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import DatabaseError

from game.services.errors import Refused


class SiteCommand(BaseCommand):
    """Turns the failures that an operator can put right into one line."""

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (Refused, OSError) as error:
            raise CommandError(str(error), returncode=2) from error
        except DatabaseError as error:
            cause = str(error).splitlines()[0]
            raise CommandError(f"Cannot use the database: {cause}", returncode=2) from error
