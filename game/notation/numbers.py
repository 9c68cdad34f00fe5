"""Deal numbers as people type them."""

import re
import unicodedata

from game.engine.dealing import FIRST_DEAL, LAST_DEAL
from game.notation.errors import Unreadable, quoted

_NUMBER = re.compile(
    r"(?:(?:[a-z'\u2019]{3,20}|by)\s){0,3}#?\s*([0-9]{1,20}|[0-9]{1,3}(?:[,._' ][0-9]{3}){1,6})",
    re.IGNORECASE,
)


def read_deal_number(text: str) -> int:
    text = unicodedata.normalize("NFKC", text).strip()
    if match := _NUMBER.fullmatch(text):
        number = int(re.sub(r"\D", "", match[1]))
        if FIRST_DEAL <= number <= LAST_DEAL:
            return number
    problem = f"{quoted(text)} isn't a deal number." if text else "No deal number was given."
    raise Unreadable(f"{problem} Deals run from {FIRST_DEAL} to {LAST_DEAL:,}.")
