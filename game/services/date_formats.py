"""The ways in which a date is written, each as the reader's language has it."""

from datetime import date

from django.utils import dateformat
from django.utils.translation import gettext_noop, pgettext_lazy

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
# Django fills these in, and our catalogue wins over its own, where some have a stray capital.
NAMES = (
    # Translators: Months and weekdays, as they are written within a sentence.
    gettext_noop("January"),
    gettext_noop("February"),
    gettext_noop("March"),
    gettext_noop("April"),
    gettext_noop("May"),
    gettext_noop("June"),
    gettext_noop("July"),
    gettext_noop("August"),
    gettext_noop("September"),
    gettext_noop("October"),
    gettext_noop("November"),
    gettext_noop("December"),
    gettext_noop("Monday"),
    gettext_noop("Tuesday"),
    gettext_noop("Wednesday"),
    gettext_noop("Thursday"),
    gettext_noop("Friday"),
    gettext_noop("Saturday"),
    gettext_noop("Sunday"),
    # Translators: The short weekdays head the columns of a calendar.
    gettext_noop("Mon"),
    gettext_noop("Tue"),
    gettext_noop("Wed"),
    gettext_noop("Thu"),
    gettext_noop("Fri"),
    gettext_noop("Sat"),
    gettext_noop("Sun"),
)


def written(day: date, way: str) -> str:
    return dateformat.format(day, str(FORMATS[way]))
