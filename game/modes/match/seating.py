"""Joining a match, starting a race, dealing each player's game, and closing.

Each change locks the match, so joins, the start and finishes happen in one order. A game's row is
always locked before its match, and the match before its seats.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from game.models import Game, Match, Owner, Seat
from game.models.match import HOST_SEAT, MOST_SEATS
from game.modes.match import KEY
from game.modes.match.nicknames import nickname_for
from game.services.errors import Refused, Stale, Unconfirmed
from game.services.play import games, saving, secrecy

COUNTDOWN = timedelta(seconds=4)
RACE_LASTS = timedelta(hours=1)
HOST_AWAY_AFTER = timedelta(minutes=1)
# With no move for so long, a player no longer keeps the others from closing the match.
RACER_AWAY_AFTER = timedelta(minutes=3)
PLAYER_AWAY_AFTER = timedelta(days=1)


def _locked(match: Match) -> Match:
    return Match.objects.select_for_update(no_key=True).get(pk=match.pk)


@transaction.atomic
def join(match: Match, owner: Owner) -> Seat:
    match = _locked(match)
    seats = list(match.seats.all())
    seat = next((each for each in seats if each.owner == owner), None)
    if seat and seat.is_taken:
        return seat
    if not match.takes_players:
        raise Refused(
            _("This match is over.") if match.is_closed else _("This race has already begun.")
        )
    if not seat:
        free = set(range(HOST_SEAT + 1, MOST_SEATS + 1)) - {each.number for each in seats}
        if not free:
            raise Refused(
                _("This match is full: it has room for %(count)s.") % {"count": MOST_SEATS}
            )
        nickname = nickname_for(owner, {each.nickname for each in seats})
        seat = Seat(match=match, number=min(free), nickname=nickname)
        seat.player_id, seat.guest = owner
    seat.is_taken = True
    seat.save()
    return seat


def note_host(match: Match) -> None:
    Match.objects.filter(pk=match.pk).update(host_seen_at=timezone.now())


def is_host_away(match: Match) -> bool:
    return timezone.now() - match.host_seen_at > HOST_AWAY_AFTER


def may_start(match: Match, seat: Seat) -> bool:
    return seat.is_taken and (seat.number == HOST_SEAT or is_host_away(match))


@transaction.atomic
def start_race(match: Match, seat: Seat) -> None:
    match = _locked(match)
    if not match.is_gathering:
        return
    if not may_start(match, seat):
        raise Refused(_("The host starts the race. If they are away for a minute, anyone can."))
    match.starts_at = timezone.now() + COUNTDOWN
    match.closes_at = match.starts_at + RACE_LASTS
    match.save(update_fields=["starts_at", "closes_at"])
    secrecy.guard(match.deal)


def seat_of(game: Game) -> Seat | None:
    """The one that it was dealt to. It may since have been staked in challenges too."""
    return game.seats.select_related("match").order_by("pk").first()


def game_of(seat: Seat) -> Game | None:
    """The seat's one attempt, dealt now if it has none and the match is on."""
    if seat.game_id is None:
        with suppress(Stale), transaction.atomic():
            _deal_to(seat.pk, _locked(seat.match))
        seat.game = Game.objects.filter(seats=seat).first()
    return seat.game


def _deal_to(seat_id: int, match: Match) -> None:
    undealt = match.seats.filter(pk=seat_id, game=None, is_taken=True)
    # Read under the lock, since a guest may just have signed in.
    if match.has_begun and not match.is_closed and (seat := undealt.first()):
        game = games.unstarted(seat.owner, match.deal, KEY, match.code)
        game.started_at = match.starts_at or game.started_at  # racers share one clock
        saving.create(game)
        undealt.update(game=game)


def finish(game: Game) -> None:
    """In the transaction that ends the game. The last to finish closes the match."""
    if not (mine := seat_of(game)) or (match := _locked(mine.match)).is_closed:
        return
    seats = list(match.seats.select_related("game"))
    mine.finish_order = 1 + max(seat.finish_order or 0 for seat in seats)
    mine.save(update_fields=["finish_order"])
    playing = [seat for seat in seats if seat.is_taken or match.takes_players]
    is_everyone = not match.takes_players or len(seats) == MOST_SEATS
    if is_everyone and all(seat.game and seat.game.is_over for seat in playing):
        _close(match)


def may_close(match: Match, seats: Iterable[Seat], asker: Seat) -> bool:
    """Once nobody is awaited. The host may; so may a finisher, in a race or after a day."""
    if match.is_closed or match.is_gathering:
        return match.is_gathering and asker.number == HOST_SEAT
    since = timezone.now() - (RACER_AWAY_AFTER if match.is_race else PLAYER_AWAY_AFTER)
    is_old = (match.starts_at or match.made_at) < since

    def is_awaited(seat: Seat) -> bool:
        if seat.game:
            return not seat.game.is_over and seat.game.played_at > since
        return seat != asker and not is_old and (seat.is_taken or not match.is_race)

    has_finished = bool(asker.game and asker.game.is_over)
    has_say = asker.number == HOST_SEAT or (has_finished and (match.is_race or is_old))
    return has_say and not any(is_awaited(seat) for seat in seats)


def shuts_friends_out(match: Match, seats: Iterable[Seat]) -> bool:
    """Whether closing it now would end it before any friend has had a go."""
    is_alone = sum(seat.is_taken for seat in seats) < 2
    return match.is_gathering or (match.takes_players and is_alone)


@transaction.atomic
def close(match: Match, asker: Seat, *, is_confirmed: bool) -> None:
    match = _locked(match)
    if match.is_closed:
        return
    if not may_close(match, match.seats.select_related("game"), asker):
        raise Refused(_("Someone is still to play, so the match stays open for now."))
    if not is_confirmed and shuts_friends_out(match, match.seats.all()):
        raise Unconfirmed
    _close(match)


def _close(match: Match) -> None:
    match.closes_at = min(match.closes_at, timezone.now())
    match.save(update_fields=["closes_at"])
    secrecy.guard(match.deal)
