import posixpath
import re
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from game.templatetags.caching import cache_unless_debugging

register = template.Library()


@register.simple_tag
@cache_unless_debugging
def preload_modules(entry: str) -> SafeString:
    """Links for all that a script imports, so the browser fetches them in one round trip."""
    paths = [f"js/{entry}"]
    for path in paths:
        source = Path(str(finders.find(path))).read_text(encoding="utf-8")
        for relative in re.findall(r'"(\.\.?/[\w/-]+\.js)";', source):
            imported = posixpath.normpath(f"{posixpath.dirname(path)}/{relative}")
            if imported not in paths:
                paths.append(imported)
    links = ((static(path),) for path in paths[1:])
    return format_html_join("", '<link rel="modulepreload" href="{}">', links)
