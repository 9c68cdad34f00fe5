"""Gettext for code that needs no Django. It gives English, unless the site has set its own."""

import unicodedata
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, partial, wraps
from gettext import NullTranslations
from typing import ParamSpec, Protocol, TypeAlias, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Plural: TypeAlias = Callable[[int], str]  # a message that waits for its count

ENGLISH = "en"
COUNTS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_MOST_NAMED = 8
_RIGHT_TO_LEFT = {"R", "AL", "AN", "RLE", "RLO", "RLI"}  # Unicode's bidirectional classes


class Messages(Protocol):
    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...
    def pgettext(self, context: str, message: str, /) -> str: ...


@dataclass
class Reader:
    """How to reach the language of whoever is reading just now."""

    messages: Messages
    language: Callable[[], str]
    in_digits: Callable[[int], str]


_reader = Reader(NullTranslations(), lambda: ENGLISH, "{:,}".format)


def set_reader(reader: Reader) -> None:
    global _reader
    _reader = reader


def gettext(message: str) -> str:
    return _reader.messages.gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _reader.messages.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    return _reader.messages.pgettext(context, message)


def gettext_noop(message: str) -> str:
    """Marks a constant, which is translated where it is shown."""
    return message


def plural(one: str, many: str) -> Plural:
    return partial(ngettext, one, many)


def for_each_language(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """As `functools.cache`, for what holds words."""

    @cache
    def in_language(_language: Hashable, *args: Arguments.args, **kw: Arguments.kwargs) -> Result:
        return function(*args, **kw)

    @wraps(function)
    def for_the_reader(*args: Arguments.args, **kw: Arguments.kwargs) -> Result:
        return in_language(_reader.language(), *args, **kw)  # type: ignore[arg-type]

    return for_the_reader


def in_digits(number: int) -> str:
    return _reader.in_digits(number)


def count_in_words(count: int) -> str:
    """English spells a small count. Other languages get digits, which need no gender or case."""
    is_spelled = count < len(COUNTS) and _reader.language() == ENGLISH
    return COUNTS[count] if is_spelled else in_digits(count)


def nth(place: int) -> str:
    """A place in a ranking. Each ending is a message, as in Django's own `ordinal`."""
    ending = 0 if place % 100 in (11, 12, 13) else place % 10
    if place == 1:
        form = pgettext("first place in a ranking", "%(number)sst")
    else:
        form = {
            1: pgettext("place in a ranking, from 21", "%(number)sst"),
            2: pgettext("place in a ranking", "%(number)snd"),
            3: pgettext("place in a ranking", "%(number)srd"),
        }.get(ending) or pgettext("place in a ranking", "%(number)sth")
    return form % {"number": in_digits(place)}


@for_each_language
def joiners() -> dict[str, str]:
    return {
        # Translators: Two sentences in a row. Leave out the space if your script has none there.
        "then": pgettext("sentences", "%(first)s %(second)s"),
        "comma": pgettext("list", "%(first)s, %(second)s"),
        "and": pgettext("end of a list", "%(first)s and %(second)s"),
        "or": pgettext("end of a list", "%(first)s or %(second)s"),
    }


def _joined(items: Sequence[str], between: str, last: str) -> str:
    patterns, (text, *others) = joiners(), items
    for left, item in enumerate(others, 1 - len(others)):
        text = patterns[between if left else last] % {"first": text, "second": item}
    return text


def paragraph(*sentences: str) -> str:
    """Whole sentences in a row. Blank ones are left out."""
    return _joined([*filter(None, sentences)] or [""], "then", "then")


def listed(items: Sequence[str], last: str = "and") -> str:
    """`last` is "and", "or" or "comma"."""
    if (more := len(items) - _MOST_NAMED) > 0:
        # Translators: The last item of a long list: "A, B and 3 more".
        others = ngettext("%(count)s more", "%(count)s more", more) % {"count": more}
        items = [*items[:_MOST_NAMED], others]
    return _joined(items, "comma", last)


def isolated(name: str) -> str:
    """Someone's text for a plain sentence, where it must not turn its neighbours round.

    In markup, `<bdi>` does this.
    """
    is_reversed = any(unicodedata.bidirectional(char) in _RIGHT_TO_LEFT for char in name)
    return f"\N{FIRST STRONG ISOLATE}{name}\N{POP DIRECTIONAL ISOLATE}" if is_reversed else name
