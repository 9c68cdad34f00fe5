from typing import Any

from django.core.management.commands import makemessages


class Command(makemessages.Command):
    """Django's, with this project's options, so that every run makes the same catalogue."""

    xgettext_options = [*makemessages.Command.xgettext_options, "--keyword=plural:1,2"]
    # A guessed translation can be mistaken for a finished one.
    msgmerge_options = [*makemessages.Command.msgmerge_options, "--no-fuzzy-matching"]

    def handle(self, *args: Any, **options: Any) -> Any:
        ours = {"add_location": "file", "no_obsolete": True, "ignore_patterns": ["tests", "dist"]}
        return super().handle(*args, **options | ours)
