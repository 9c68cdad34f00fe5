import re
from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag
@cache
def preload_modules(entry: str) -> SafeString:
    """Links for all that a script imports, so the browser fetches them in one round trip."""
    names = [entry]
    for name in names:
        source = Path(str(finders.find(f"js/{name}"))).read_text(encoding="utf-8")
        names += sorted(set(re.findall(r'"\./([\w-]+\.js)";', source)) - set(names))
    links = ((static(f"js/{name}"),) for name in names[1:])
    return format_html_join("", '<link rel="modulepreload" href="{}">', links)
