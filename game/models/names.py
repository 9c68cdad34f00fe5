"""What a player may be called, in any script."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import ngettext

LONGEST = 30
# Earlier releases counted before normalising, which can make 18 characters of one.
LONGEST_STORED = LONGEST * 18

# A letter or a number, with a few combining marks; P is our punctuation.
_SHAPE = re.compile(r"[LN]M{0,4}(?:[LN]M{0,4}|P)*")
# Tibetan, Burmese, Khmer and Tai Tham hang most of a syllable on one letter, but no mark twice.
_SYLLABIC = re.compile(r"[\u0f00-\u109f\u1780-\u17ff\u1a20-\u1aaf]+")
_SYLLABLE = re.compile(r"LM{5,8}(?!M)")
# Tibetan has a dot after each syllable.
_TSHEG = re.compile(r"(?<=[\u0f40-\u0fbc])\u0f0b")
# Persian and the scripts of South Asia spell with joiners. They tell no two names apart.
_JOINER = re.compile(r"(?<=[\u0600-\u0dff])[\u200c\u200d]")
# Letters and marks that draw nothing, so that one name could pass for another.
UNSEEN = re.compile(
    r"[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)


def name_key(name: str) -> str:
    """Equal for names that differ only in case. SQLite's own folding knows only ASCII."""
    folded = unicodedata.normalize("NFKC", _JOINER.sub("", name)).casefold()
    return unicodedata.normalize("NFKC", folded)


def composed(name: str) -> str:
    """As it is stored. NFKC would respell some names, such as Thai ones."""
    return unicodedata.normalize("NFC", name)


def _kind(character: str) -> str:
    return "P" if character in "_.-" else unicodedata.category(character)[0].replace("P", "?")


def _shape(spelling: str) -> str:
    """The kind of each character. A well-formed long syllable counts as one letter."""
    text = _TSHEG.sub("-", _JOINER.sub("", spelling))

    def shorten(found: re.Match[str]) -> str:
        syllable = text[found.start() : found.end()]
        is_spelling = _SYLLABIC.fullmatch(syllable) and len(set(syllable)) == len(syllable)
        return "L" if is_spelling else found[0]

    return _SYLLABLE.sub(shorten, "".join(map(_kind, text)))


def validate_name(name: str) -> None:
    # A name's key is NFKC, so that spelling must pass too.
    for spelling in (composed(name), unicodedata.normalize("NFKC", name)):
        shape = _shape(spelling)
        if len(spelling) > LONGEST or not _SHAPE.fullmatch(shape) or UNSEEN.search(spelling):
            rule = ngettext(
                "Use up to %(count)s letter or digit. After the first, you can also use . _ and -",
                "Use up to %(count)s letters and digits. "
                "After the first, you can also use . _ and -",
                LONGEST,
            )
            raise ValidationError(rule % {"count": LONGEST}, code="invalid")
