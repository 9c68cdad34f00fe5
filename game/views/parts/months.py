"""Rankings that go by the month."""

from collections.abc import Callable
from datetime import date

from django.utils.translation import gettext as _

from game.services.date_formats import written
from game.services.leaderboards import Leaderboard
from game.services.rankings import listing, seasons
from game.views.parts.errors import NotFound

FIRST = date(2020, 1, 1)
MOST_LINKED = 12


def named(text: str, today: date) -> date:
    """The first day of a month that has begun."""
    try:
        month = date.fromisoformat(f"{text}-01")
    except ValueError:
        # Translators: example is such as 2027-05.
        problem = _("That isn't a month. Write it like this: %(example)s.")
        raise NotFound(problem % {"example": f"{today:%Y-%m}"}) from None
    if month > today:
        # Translators: month is such as "May 2027".
        problem = _("%(month)s hasn't begun yet.")
        raise NotFound(problem % {"month": written(month, "month and year")})
    if month < FIRST:
        # Translators: month is such as "January 2020".
        problem = _("Rankings go back no further than %(month)s.")
        raise NotFound(problem % {"month": written(FIRST, "month and year")})
    return month


def before(month: date, leaderboard_of: Callable[[date], Leaderboard]) -> list[date]:
    """Latest first, and none from before anyone was ranked. The last one's page has the rest."""
    oldest = listing.first_key_in_use(leaderboard_of(FIRST), leaderboard_of(month))
    months: list[date] = []
    while oldest and leaderboard_of(month).key != oldest and len(months) < MOST_LINKED:
        month = seasons.before(month)
        months.append(month)
    return months
