from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class GameConfig(AppConfig):
    name = "game"
    verbose_name = "ThreeCell"

    def ready(self) -> None:
        from game.views.parts.visitor import adopt_guest

        user_logged_in.connect(adopt_guest)
