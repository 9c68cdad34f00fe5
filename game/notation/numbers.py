"""Deal numbers as people type them."""

import re

from game.engine.dealing import FIRST_DEAL, LAST_DEAL
from game.engine.words import gettext as _
from game.engine.words import in_digits, paragraph
from game.notation.errors import Unreadable, quoted
from game.notation.text import as_keyed

_NUMBER = re.compile(
    r"(?:(?:[a-z'\u2019]{3,20}|by)\s){0,3}#?\s*([0-9]{1,20}|[0-9]{1,3}(?:[,._' ][0-9]{3}){1,6})",
    re.IGNORECASE,
)


def read_deal_number(text: str) -> int:
    text = as_keyed(text).strip()
    if match := _NUMBER.fullmatch(text):
        number = int(re.sub(r"\D", "", match[1]))
        if FIRST_DEAL <= number <= LAST_DEAL:
            return number
    # Translators: text is what the player typed, in quotation marks.
    problem = _("%(text)s isn't a deal number.") if text else _("No deal number was given.")
    ends = {"first": FIRST_DEAL, "last": in_digits(LAST_DEAL)}
    advice = _("Deals run from %(first)s to %(last)s.") % ends
    raise Unreadable(paragraph(problem % {"text": quoted(text)}, advice))
