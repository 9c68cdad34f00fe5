"""How our pages use htmx."""

import json

from django import template

register = template.Library()

_CONFIG = {
    "historyEnabled": False,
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
