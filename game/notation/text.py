"""Pasted or uploaded text, made plain enough to read."""

import json
import re
import unicodedata
from typing import Literal, TypeAlias

from game.engine.words import gettext as _
from game.notation.errors import Unreadable

What: TypeAlias = Literal["board", "solution"]

# A terminal's colours; byte order, zero-width and direction marks; what makes a suit an emoji.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\ufeff\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\x1a]"
)
# U+FFFD stands for a lost character. Alone it marks a gap, and outside a word it only separates.
_LOST_DASH = re.compile(r"(?<![^\s,;|])\ufffd(?![^\s,;|])")
_LOST_SPACE = re.compile(r"(?<![A-Za-z])\ufffd|\ufffd(?![a-z])")
# What Japanese and Chinese input methods make of these keys, and NFKC leaves as it is.
_AS_KEYED = str.maketrans("、。ー\N{MINUS SIGN}》【】", ",.-->[]")


def plain_text(source: str | bytes, what: What, limit: int) -> str:
    if len(source) > limit:
        raise too_long(what, limit)
    text = source
    if isinstance(text, bytes):
        text = text.decode(json.detect_encoding(text), "replace")
    if "\0" in text:
        raise Unreadable(
            _("That board isn't text. Save it as plain text, or paste it.")
            if what == "board"
            else _("That solution isn't text. Save it as plain text, or paste it.")
        )
    text = visible(text)
    if len(text) > limit:  # some characters spell out as many
        raise too_long(what, limit)
    return "\n".join(text.splitlines())


def too_long(what: What, limit: int) -> Unreadable:
    message = (
        _("That board is too long: the limit is %(size)s kB.")
        if what == "board"
        else _("That solution is too long: the limit is %(size)s kB.")
    )
    return Unreadable(message % {"size": limit // 1000})


def visible(text: str) -> str:
    text = _LOST_SPACE.sub(" ", _LOST_DASH.sub("-", _INVISIBLE.sub("", text)))
    return as_keyed(text)


def as_keyed(text: str) -> str:
    """Full-width letters, digits, spaces and punctuation become plain ones."""
    return unicodedata.normalize("NFKC", text).translate(_AS_KEYED)
