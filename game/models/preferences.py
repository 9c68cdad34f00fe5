from dataclasses import dataclass
from typing import Any

from django.utils.translation import pgettext_lazy

from game.engine.games import THREECELL

# The keys are stored. static/css/tables.css draws the tables, and templates/deck/ the decks.
TABLES = {
    # Translators: Green cloth. The others are dark blue, teal, wine red and wood. About 10 letters.
    "baize": pgettext_lazy("colour of the table", "Baize"),
    "midnight": pgettext_lazy("colour of the table", "Midnight"),
    "lagoon": pgettext_lazy("colour of the table", "Lagoon"),
    "claret": pgettext_lazy("colour of the table", "Claret"),
    "walnut": pgettext_lazy("colour of the table", "Walnut"),
}
DECKS = {
    "modern": pgettext_lazy("style of the cards", "Modern"),
    "traditional": pgettext_lazy("style of the cards", "Traditional"),
}


@dataclass(frozen=True)
class Preferences:
    """A visitor's settings. Only those they have set are stored, as JSON under these names."""

    automatic_moves: bool = True
    one_tap: bool = False
    four_colours: bool = False
    left_handed: bool = False
    hide_clock: bool = False
    mark_next: bool = False
    shortcuts: bool = True
    sound: bool = False
    theme: str = "system"
    table: str = "baize"
    deck: str = "modern"
    language: str = ""  # a player's, for mail and for signing in. A cookie holds each browser's
    time_zone: str = ""  # blank follows the browser
    my_game: str = THREECELL.key  # read it through views.parts.my_game
    difficulty: str = ""  # of new practice deals; blank for any
    large_print: bool = False
    coach: bool = False
    among: str = "everyone"  # or "following", or a league's: who is on the rankings and the hub

    @property
    def classes(self) -> str:
        """For the page's root element."""
        styled = ("large_print", "four_colours", "left_handed", "hide_clock")
        return " ".join(name.replace("_", "-") for name in styled if getattr(self, name))

    @property
    def dark_media(self) -> str:
        """When the dark theme's styles apply."""
        return {"dark": "all", "light": "not all"}.get(self.theme, "(prefers-color-scheme: dark)")

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> "Preferences":
        return cls(**{name: stored[name] for name in stored.keys() & cls.__dataclass_fields__})
