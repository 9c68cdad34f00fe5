"""What a league may be called: any line of text that shows, and stays in its place."""

import re
import unicodedata

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.models.league import LONGEST_NAME
from game.models.names import UNSEEN, composed
from game.services.errors import Refused

MOST_MARKS = 8  # on one letter
# Control characters, and those that would turn the words after the name round.
_UNRULY = re.compile(r"[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_BLANK_BRAILLE = "\u2800"


def tidied(typed: str) -> str:
    if len(typed) > 10 * LONGEST_NAME:  # normalising a long run of marks is slow
        raise _too_long()
    name = composed(" ".join(_UNRULY.sub("", " ".join(typed.split())).split()))
    if len(name) > LONGEST_NAME:
        raise _too_long()
    drawn = UNSEEN.sub("", name).replace(_BLANK_BRAILLE, "")
    kinds = "".join(unicodedata.category(character)[0] for character in drawn)
    if not set(kinds) & set("LNPS"):
        raise Refused(_("Give your league a name."))
    if "M" * (MOST_MARKS + 1) in kinds.replace("C", ""):
        raise Refused(_("That name has too many accents on one letter."))
    return name


def _too_long() -> Refused:
    reason = ngettext(
        "A league's name can have up to %(count)s character.",
        "A league's name can have up to %(count)s characters.",
        LONGEST_NAME,
    )
    return Refused(reason % {"count": LONGEST_NAME})
