from game.engine.words import isolated, paragraph, pgettext


class Unreadable(ValueError):
    """Text that says nothing we can use. The message names the cause for whoever typed it."""

    def add(self, *sentences: str) -> None:
        self.args = (paragraph(str(self), *sentences),)


class Unsettled(Unreadable):
    """Nothing is wrong with the text, but it fits several boards. The message asks what to add."""


def quoted(text: str) -> str:
    """Someone's text, made short and printable enough to stand in a message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:20])
    cut = isolated(shown + "…" * (len(text) > 20))
    # Translators: Your language's quotation marks, around something that a player typed.
    return pgettext("quotation", "“%(text)s”") % {"text": cut}
