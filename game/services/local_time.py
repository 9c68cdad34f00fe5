"""Times as the visitor's own clock shows them."""

from collections.abc import Callable
from contextvars import ContextVar
from datetime import UTC, datetime, timedelta, tzinfo

from django.contrib.humanize.templatetags.humanize import naturaltime
from django.utils import dateformat, timezone
from django.utils.translation import npgettext, pgettext

from game.services.date_formats import written

# Set for each request. A function, since most requests never ask and it may cost a query.
zone: ContextVar[Callable[[], tzinfo]] = ContextVar("zone", default=lambda: UTC)


def local(moment: datetime) -> datetime:
    try:
        return moment.astimezone(zone.get()())
    except OverflowError:  # staff may end a tournament on the calendar's last day
        return moment.astimezone(UTC)


def in_words(moment: datetime) -> str:
    """Such as "tomorrow at 1 pm". Midnight ends the day before.

    UTC is named, as it is also our guess for a newcomer.
    """
    there = local(moment)
    kind, day = _day_of(moment - timedelta(minutes=1))
    named = {(0, 0): _at_midnight, (12, 0): _at_noon}.get((there.hour, there.minute))
    phrases = named() if named else _at_a_time(there.hour)
    when = phrases[kind] % {"day": day, "weekday": day, "time": _clock(there)}
    if str(there.tzinfo) != "UTC":
        return when
    # Translators: Names the time zone. when is such as "tomorrow at 1 pm".
    return pgettext("when", "%(when)s UTC") % {"when": when}


def day_in_words(moment: datetime) -> str:
    kind, day = _day_of(moment)
    return _on_a_day()[kind] % {"day": day, "weekday": day}


def ago(moment: datetime) -> str:
    passed = timezone.now() - moment
    if passed < timedelta(minutes=1):
        return pgettext("when", "just now")
    return str(naturaltime(moment)) if passed < timedelta(hours=12) else day_in_words(moment)


def _day_of(moment: datetime) -> tuple[str, str]:
    """Which phrase tells its day, and the weekday or date that the phrase needs."""
    there, now = local(moment), local(timezone.now())
    ahead = (there.date() - now.date()).days
    if near := {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead):
        return near, ""
    if 0 < ahead < 7:
        return "weekday", written(there, "weekday")
    return "date", written(there, "day" if there.year == now.year else "day and year")


def _clock(there: datetime) -> str:
    # Translators: Such as 1:30. For a 24-hour clock, write G:i or H:i.
    in_full = pgettext("date format", "g:i")
    # Translators: A time on the hour, such as 1. For 13:00, write G:i or H:i.
    form = in_full if there.minute else pgettext("date format", "g")
    if there.hour < 12:
        # Translators: clock is in your format for "g:i" or "g". With a 24-hour clock, drop "am".
        time = pgettext("time of day", "%(clock)s am")
    else:
        # Translators: clock is in your format for "g:i" or "g". With a 24-hour clock, drop "pm".
        time = pgettext("time of day", "%(clock)s pm")
    return time % {"clock": dateformat.time_format(there, form)}


def _on_a_day() -> dict[str, str]:
    return {
        # Translators: Each phrase with the context "when" stands alone, or in a sentence such as
        # "It closes %(when)s." and "Closed %(when)s".
        "yesterday": pgettext("when", "yesterday"),
        "today": pgettext("when", "today"),
        "tomorrow": pgettext("when", "tomorrow"),
        # Translators: weekday is such as "Sunday", within the next six days.
        "weekday": pgettext("when", "on %(weekday)s"),
        # Translators: day is such as "3 May" or "3 May 2027".
        "date": pgettext("when", "on %(day)s"),
    }


def _at_a_time(hour: int) -> dict[str, str]:
    return {
        "yesterday": npgettext("when", "yesterday at %(time)s", "yesterday at %(time)s", hour),
        # Translators: time is such as "1 pm". The hour picks the form: "a la 1", "a las 2".
        "today": npgettext("when", "today at %(time)s", "today at %(time)s", hour),
        "tomorrow": npgettext("when", "tomorrow at %(time)s", "tomorrow at %(time)s", hour),
        # Translators: Such as "on Sunday at 1 pm".
        "weekday": npgettext(
            "when", "on %(weekday)s at %(time)s", "on %(weekday)s at %(time)s", hour
        ),
        # Translators: Such as "on 3 May at 1 pm".
        "date": npgettext("when", "on %(day)s at %(time)s", "on %(day)s at %(time)s", hour),
    }


def _at_noon() -> dict[str, str]:
    return {
        "yesterday": pgettext("when", "yesterday at noon"),
        # Translators: At 12:00 exactly.
        "today": pgettext("when", "today at noon"),
        "tomorrow": pgettext("when", "tomorrow at noon"),
        "weekday": pgettext("when", "on %(weekday)s at noon"),
        "date": pgettext("when", "on %(day)s at noon"),
    }


def _at_midnight() -> dict[str, str]:
    return {
        # Translators: The midnight that ends that day: 24:00, not 0:00.
        "yesterday": pgettext("when", "yesterday at midnight"),
        # Translators: The midnight that ends that day: 24:00, not 0:00.
        "today": pgettext("when", "today at midnight"),
        # Translators: The midnight that ends that day: 24:00, not 0:00.
        "tomorrow": pgettext("when", "tomorrow at midnight"),
        # Translators: The midnight that ends that day: 24:00, not 0:00.
        "weekday": pgettext("when", "on %(weekday)s at midnight"),
        # Translators: The midnight that ends that day: 24:00, not 0:00.
        "date": pgettext("when", "on %(day)s at midnight"),
    }
