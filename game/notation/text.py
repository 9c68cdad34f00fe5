"""Pasted or uploaded text, made plain enough to read."""

import codecs
import re
import unicodedata

from game.notation.errors import Unreadable

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# A terminal's colours; byte order, zero-width and direction marks; what makes a suit an emoji.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]{0,20}m|[\ufeff\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\x1a]"
)


def plain_text(source: str | bytes, what: str, limit: int) -> str:
    too_long = Unreadable(f"That {what} is too long: the limit is {limit // 1000} kB.")
    if len(source) > limit:
        raise too_long
    text = _decode(source) if isinstance(source, bytes) else source
    if "\0" in text:
        raise Unreadable(f"That {what} isn't text. Save it as plain text, or paste it.")
    text = visible(text)
    if len(text) > limit:  # some characters spell out as many
        raise too_long
    return "\n".join(text.splitlines())


def visible(text: str) -> str:
    return unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    if data[1::2].count(0) > len(data) // 4:
        return data.decode("utf-16-le", "replace")
    if data[::2].count(0) > len(data) // 4:
        return data.decode("utf-16-be", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
