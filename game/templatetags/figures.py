from datetime import datetime

from django import template
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from game.notation.speech import clock
from game.services import date_formats, local_time
from game.wording.difficulties import difficulty_label

register = template.Library()
register.filter(clock)
register.filter(difficulty_label)
register.filter("moment", local_time.in_words)
register.filter(local_time.ago)
register.filter("day", local_time.day_in_words)


@register.filter
def local_date(moment: datetime, way: str) -> str:
    """As `written`, by the visitor's clock."""
    return date_formats.written(local_time.local(moment), way)


@register.simple_tag
def countdown(milliseconds: int, zone: str) -> SafeString:
    """The clock that daily.js runs down."""
    timer = '<b id="countdown" role="timer" data-ms="{}" data-zone="{}">{}</b>'
    return format_html(timer, milliseconds, zone, clock(milliseconds))


@register.filter
def keep_lines(text: str) -> SafeString:
    """For a board, whose own line breaks are dropped to save bytes."""
    return mark_safe(escape(text).replace("\n", "&#10;"))
