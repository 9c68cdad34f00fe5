from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.core import checks
from django.db.backends.signals import connection_created
from django.template.loader import get_template
from django.utils import formats, translation

from game import sqlite_wal
from game.engine import words


def _grouped(number: int) -> str:
    return formats.number_format(number, force_grouping=True)


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "ThreeCell"

    def ready(self) -> None:
        from game.services import invites
        from game.services.mode import registry
        from game.views.parts import language, league_invitation
        from game.views.parts.visitor import adopt_guest
        from game.views.parts.watching import on_signing_in

        words.set_reader(words.Reader(translation, translation.get_language, _grouped))
        connection_created.connect(sqlite_wal.watch)
        checks.register(invites.check, checks.Tags.security, deploy=True)
        user_logged_in.connect(adopt_guest)
        user_logged_in.connect(language.on_signing_in)
        user_logged_in.connect(on_signing_in)
        user_logged_in.connect(league_invitation.on_signing_in)
        # A mode that lacks a method or a partial stops start-up, and not some player's game.
        for mode in registry().values():
            for partial in filter(None, mode.partials.values()):
                get_template(partial)
