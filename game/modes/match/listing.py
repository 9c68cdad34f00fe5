"""A visitor's own matches, each with its news."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, npgettext, pgettext

from game.engine import words
from game.models import Match, Owner, Seat
from game.modes.match import results


class ListedMatch(NamedTuple):
    match: Match
    title: str
    news: str
    is_my_turn: bool


def seats_of(owner: Owner) -> QuerySet[Seat]:
    everyone = Prefetch("match__seats", results.with_games(Seat.objects.all()))
    mine = Seat.objects.owned_by(owner).select_related("match__deal")
    return mine.prefetch_related(everyone).order_by("-pk")


def entries(seats: Iterable[Seat]) -> list[ListedMatch]:
    return [_entry(seat.match, seat) for seat in seats]


def _entry(match: Match, me: Seat) -> ListedMatch:
    standings = results.results_of(match, match.seats.all())
    mine = next(result for result in standings if result.seat == me)
    rivals = [result for result in standings if result is not mine]
    has_played = bool(mine.seat.game and mine.seat.game.is_over)
    can_play = not match.is_closed and (mine.seat.is_taken or match.takes_players)
    return ListedMatch(
        match,
        _title(match, [words.isolated(result.seat.name) for result in rivals]),
        _news(match, mine, rivals),
        is_my_turn=can_play and not has_played,
    )


def _title(match: Match, rivals: list[str]) -> str:
    match match.kind:
        case Match.Kind.RACE:
            # Translators: names is such as "Ada", "Ada and Bo" or "Ada and 3 more".
            alone, in_company = pgettext("noun", "Race"), _("Race with %(names)s")
        case Match.Kind.CHALLENGE:
            alone, in_company = pgettext("noun", "Challenge"), _("Challenge with %(names)s")
        case _:
            # Translators: A match is one deal that friends each play once, to compare results.
            alone, in_company = pgettext("noun", "Match"), _("Match with %(names)s")
    if (more := len(rivals) - 1) > 1:
        others = npgettext("players", "%(count)s more", "%(count)s more", more)
        rivals = [rivals[0], others % {"count": more}]
    return in_company % {"names": words.listed(rivals)} if rivals else alone


def _news(match: Match, mine: results.Result, rivals: list[results.Result]) -> str:
    finished = [result for result in rivals if result.seat.finish_order]
    if match.is_closed:
        return _outcome(mine, rivals)
    if match.is_gathering:
        return _("The lobby is open.") if mine.seat.is_taken else _("Your rematch is ready.")
    if not mine.seat.is_taken and not match.takes_players:
        return _("It began without you.")
    if not finished:
        return (
            _("Nobody else has played yet.") if mine.seat.is_taken else _("Your rematch is ready.")
        )
    latest = max(finished, key=lambda result: result.seat.finish_order or 0)
    name = words.isolated(latest.seat.name)
    if not latest.win:
        return _("%(name)s has played, and gave up.") % {"name": name}
    return ngettext(
        "%(name)s has played, and won in %(count)s move.",
        "%(name)s has played, and won in %(count)s moves.",
        latest.win.score,
    ) % {"count": latest.win.score, "name": name}


def _outcome(mine: results.Result, rivals: list[results.Result]) -> str:
    winners = [result.seat.name for result in rivals if result.is_first]
    if mine.is_first:
        return (
            _("You tied for first.") if winners else pgettext("a match, against others", "You won!")
        )
    if not winners:
        return _("It's over, and nobody won.")
    news = _("%(name)s shared first place.") if len(winners) > 1 else _("%(name)s won.")
    # Translators: place is such as "3rd".
    my_place = _("You came %(place)s.") % {"place": words.nth(mine.rank)} if mine.rank else ""
    return words.paragraph(news % {"name": words.isolated(winners[0])}, my_place)
