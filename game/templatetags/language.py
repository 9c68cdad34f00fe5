"""What pages need of the reader's language, besides Django's own tags."""

import json
from collections.abc import Mapping
from importlib import import_module

from django import template
from django.conf import settings
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from game.engine.sentences import Sentence
from game.engine.words import for_each_language, isolated, nth
from game.services.date_formats import written

register = template.Library()
register.filter(nth)
register.filter(written)


@register.filter(name="isolated")
def isolated_text(name: object) -> str:
    """As `bdi`, for a title or an attribute."""
    return isolated(str(name))


# Between them, these counts meet each plural form of a language. The last is the usual form.
_SAMPLE_COUNTS = (0, 1, 2, 3, 5, 11, 100)


@register.filter
def bdi(name: object) -> SafeString:
    """Someone's own text, for a sentence whose direction it may not share."""
    return format_html("<bdi>{}</bdi>", name)


@register.simple_tag
def language_name() -> str:
    return dict(settings.LANGUAGES)[get_language()]


@register.simple_tag
@for_each_language
def script_words(table: str) -> SafeString:
    """A table of game/wording/for_scripts."""
    words = import_module(f"game.wording.for_scripts.{table}").words()
    plain = {key: _as_data(entry) for key, entry in words.items()}
    # Django's json_script would spell each letter of Japanese in six bytes.
    text = json.dumps(plain, ensure_ascii=False, separators=(",", ":")).replace("<", r"\u003c")
    return mark_safe(f'<script type="application/json" data-words>{text}</script>')


def _as_data(entry: Sentence | Mapping[str, object]) -> object:
    """A plural becomes pairs of a count and its form, from which `Intl.PluralRules` chooses."""
    if not callable(entry):
        return entry
    *others, usual = [(count, entry(count)) for count in _SAMPLE_COUNTS]
    return [*(pair for pair in others if pair[1] != usual[1]), usual]
