"""A pseudo-locale: every message with its letters widened, so that plain ones stand out.

with pseudo_locale():
    page = visitor.get("/", headers=IN_PSEUDO)
assert unmarked_in(page.html, names=["Ada"]) == []
"""

import re
from contextlib import contextmanager
from string import ascii_letters
from unittest.mock import patch

from django.conf import settings
from django.test import override_settings
from django.utils.translation import trans_real

from tests.translation.unmarked import Texts, has_words

CODE = "nl"  # Django has its formats, and we have no catalogue for it
IN_PSEUDO = {"Accept-Language": CODE}
_WIDE = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_KEPT = re.compile(r"(%\(\w+\)[-.\d]*[sdf]|%[sd%]|\{\w*\}|<[^>]*>|&#?\w+;)")


def widened(message):
    context, _, text = message.rpartition("\x04")
    if context == "date format":
        return text
    parts = _KEPT.split(text)
    return "".join(part if at % 2 else part.translate(_WIDE) for at, part in enumerate(parts))


class _Catalogue(trans_real.DjangoTranslation):
    """It knows just the messages that German does, so one that no catalogue has stays plain."""

    def __init__(self):
        super().__init__(CODE)
        self.known = trans_real.translation("de")._catalog

    def gettext(self, message):
        return (
            widened(message) if self.known.get(message) or self.known.get((message, 0)) else message
        )

    def ngettext(self, singular, plural, count):
        message = singular if count == 1 else plural
        return widened(message) if self.known.get((singular, 0)) else message


@contextmanager
def pseudo_locale():
    with (
        override_settings(LANGUAGES=[*settings.LANGUAGES, (CODE, "\N{GLOBE WITH MERIDIANS}")]),
        patch.dict(trans_real._translations, {CODE: _Catalogue()}),
    ):
        yield


def unmarked_in(markup, names=()):
    """`names` are people's own texts, which stay as they are."""
    theirs = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "$^")
    return [text for text in Texts(markup).found if has_words(theirs.sub("", text))]
