"""What a deal's difficulty is called."""

from game.engine.words import for_each_language, pgettext


@for_each_language
def difficulty_label(difficulty: str) -> str:
    """It stands alone, never in a sentence. Blank for a deal that has none."""
    return {
        "": "",
        # Translators: How hard a deal is. Up to about 9 letters.
        "easy": pgettext("difficulty", "Easy"),
        "medium": pgettext("difficulty", "Medium"),
        "hard": pgettext("difficulty", "Hard"),
    }[difficulty]
