"""The ways in which a date is written, each as the reader's language has it."""

from datetime import date

from django.utils import dateformat
from django.utils.translation import pgettext_lazy

FORMATS = {
    # Translators: Django's letters: https://docs.djangoproject.com/en/5.2/ref/templates/builtins/#date
    "day": pgettext_lazy("date format", "j F"),
    "day and year": pgettext_lazy("date format", "j F Y"),
    "short day": pgettext_lazy("date format", "j M"),
    "short day and year": pgettext_lazy("date format", "j M Y"),
    "weekday": pgettext_lazy("date format", "l"),
    "short weekday": pgettext_lazy("date format", "D"),
    "weekday and day": pgettext_lazy("date format", "l j F"),
    "weekday, day and year": pgettext_lazy("date format", "l j F Y"),
    "month": pgettext_lazy("date format", "F"),
    "month and year": pgettext_lazy("date format", "F Y"),
    "short month and year": pgettext_lazy("date format", "M Y"),
}


def written(day: date, way: str) -> str:
    return dateformat.format(day, str(FORMATS[way]))
