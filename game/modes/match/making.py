"""Making a match: a new one, a challenge to beat a game, or a rematch."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.rules import Rules
from game.engine.words import paragraph
from game.models import Game, League, Match, Owner, Seat
from game.models.match import DEPARTED, HOST_SEAT
from game.modes.match.nicknames import nickname_for
from game.services import limits
from game.services.codes import code_for
from game.services.errors import Refused
from game.services.leagues import members
from game.services.mode import mode_of
from game.services.play import deals, secrecy
from game.solver.grading import has_difficulties

OPEN_FOR = timedelta(weeks=1)
LOBBY_OPEN_FOR = timedelta(days=1)
MOST_HOSTED = 30  # at once, by one person
ROWS_WHEN_FULL = 12  # its deal, traces and seats, as storage is counted


def new(
    host: Owner,
    key: str,
    rules: Rules,
    difficulty: str,
    *,
    is_race: bool,
    league: League | None = None,
) -> Match:
    """The same key, from a form sent twice, gives the same match."""
    kind = Match.Kind.RACE if is_race else Match.Kind.LEISURE
    difficulty = difficulty if has_difficulties(rules) else ""
    code = code_for("match", *host, key, str(kind), rules.key, difficulty)

    def draft() -> Match:
        deal = deals.winnable_secret(rules, difficulty)
        return Match(kind=kind, deal=deal, difficulty=difficulty, series=code, league=league)

    return _once(code, host, draft, [_host_seat(host)])


def challenge(win: Game) -> Match:
    if win.status != Game.Status.WON or win.head_start or mode_of(win).is_exercise:
        raise Refused(_("A challenge needs a whole game that you have won."))
    if secret := secrecy.secret_of(win):
        # Translators: Follows a sentence that says until when the deal is secret.
        then = _("You can challenge a friend to it after that.")
        raise Refused(paragraph(secret.reason, then))
    code = code_for(
        "challenge", win.code, win.seats.filter(match__closes_at__lte=timezone.now()).count()
    )
    seat = _host_seat(win.owner)
    seat.game, seat.finish_order = win, 1
    draft = Match(kind=Match.Kind.CHALLENGE, deal=win.deal, series=code)
    return _once(code, win.owner, lambda: draft, [seat])


def rematch_code(match: Match) -> str:
    return code_for("rematch", match.code)


def rematch(match: Match, asker: Seat) -> Match:
    """Everyone who asks gets the same one. The first is its host, and the rest have seats kept."""
    rules, league = match.deal.rules, match.league
    others = match.seats.exclude(pk=asker.pk).exclude(guest__startswith=DEPARTED)
    if not match.is_race:  # a race is missed in seconds, but they had a week for this
        others = others.filter(is_taken=True)
    others = others.exclude(player=None, game__player__isnull=False)  # a guest who has signed in
    seats = [
        Seat(
            number=number,
            player_id=seat.player_id,
            guest=seat.guest,
            nickname=seat.nickname,
            is_taken=seat == asker,
        )
        for number, seat in enumerate([asker, *others], HOST_SEAT)
    ]

    def draft() -> Match:
        return Match(
            kind=Match.Kind.RACE if match.is_race else Match.Kind.LEISURE,
            deal=deals.winnable_secret(rules, match.difficulty),
            difficulty=match.difficulty,
            series=match.series,
            number=match.number + 1,
            league=league if league and members.has(league, asker.player) else None,
        )

    return _once(rematch_code(match), asker.owner, draft, seats)


def _host_seat(host: Owner) -> Seat:
    nickname = nickname_for(host, taken=())
    return Seat(number=HOST_SEAT, player_id=host.player_id, guest=host.guest, nickname=nickname)


def _once(code: str, host: Owner, draft: Callable[[], Match], seats: list[Seat]) -> Match:
    stored = Match.objects.filter(code=code)
    if not stored.exists():
        _require_room(host)
        with deals.one_hunt_for(f"match {code}"):
            if not stored.exists():
                limits.spend(limits.GAMES)
                limits.spend_storage(rows=ROWS_WHEN_FULL)
                _store(code, draft(), seats)
    if made := stored.first():
        return made
    raise Refused(
        _("One of its players has just left, so the match wasn't made. Please try again.")
    )


def _require_room(host: Owner) -> None:
    hosted = Seat.objects.owned_by(host).filter(
        number=HOST_SEAT, match__closes_at__gt=timezone.now()
    )
    if hosted.count() >= MOST_HOSTED:
        reason = ngettext(
            "You have %(count)s match open. Close one to make another.",
            "You have %(count)s matches open. Close one to make another.",
            MOST_HOSTED,
        )
        raise Refused(reason % {"count": MOST_HOSTED})


def _store(code: str, match: Match, seats: list[Seat]) -> None:
    match.code = code
    match.closes_at = timezone.now() + (LOBBY_OPEN_FOR if match.is_race else OPEN_FOR)
    with suppress(IntegrityError), transaction.atomic():  # made elsewhere, or a player is gone
        match.deal = deals.saved(match.deal)
        match.save()
        if match.kind != Match.Kind.CHALLENGE:
            secrecy.guard(match.deal)
        for seat in seats:
            seat.match = match
        Seat.objects.bulk_create(seats)
