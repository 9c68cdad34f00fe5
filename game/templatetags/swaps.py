"""How our pages use htmx."""

import json

from django import template
from django.utils.safestring import SafeString, mark_safe

register = template.Library()

_CONFIG = {
    # Back asks the server again, since a kept page could show a stale board or ranking.
    "historyCacheSize": 0,
    "refreshOnHistoryMiss": True,
    # The content security policy forbids inline styles and evaluated code.
    "includeIndicatorStyles": False,
    "attributesToSettle": [],
    "allowEval": False,
    "allowScriptTags": False,
    "defaultSettleDelay": 0,
}


@register.simple_tag
def htmx_config() -> str:
    return json.dumps(_CONFIG)


@register.simple_tag
def in_place() -> SafeString:
    """For a form, or an element around links: their page replaces this one without a jump."""
    return mark_safe(
        'hx-boost="true" hx-target="#main" hx-select="#main" hx-swap="outerHTML show:none" '
        'hx-sync="body:replace"'
    )
