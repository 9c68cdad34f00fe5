from datetime import datetime
from functools import cache

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from game.models import Deal, Game, Match
from game.models.nicknames import for_reader
from game.modes.match import KEY, progress, results, seating
from game.modes.match.storage import MatchStorage
from game.services import local_time
from game.services.mode import Extras, Mode, Secret, Sharing


class MatchMode(Mode):
    key = KEY
    has_wall_clock = True
    is_unlisted = True
    storage = MatchStorage()

    def name_of(self, game: Game) -> str:
        # Translators: game is a name such as FreeCell. A match is one deal played among friends.
        return _("%(game)s match") % {"game": game.deal.rules.name}

    def sharing_of(self, win: Game) -> Sharing:
        seat = seating.seat_of(win)
        path = seat.match.get_absolute_url() if seat else reverse("matches")
        headline = _("My %(game)s match") % {"game": win.deal.rules.name}
        return Sharing(headline, path, self.caveat_on(win))

    def is_contested(self, game: Game) -> bool:
        seat = seating.seat_of(game)
        if not seat or seat.match.is_race:
            return False
        return bool(results.win_of(seat)) if game.is_over else not seat.match.is_closed

    def nickname_in(self, game: Game) -> str:
        seat = seating.seat_of(game)
        return for_reader(seat.nickname) if seat else ""

    def secret_of(self, deal: Deal, apart_from: Game | None) -> Secret | None:
        if closing := self.secret_until(deal):
            # Translators: when is such as "tomorrow at 1 pm".
            reason = _("This deal is secret until its match closes, %(when)s at the latest.")
            return Secret(reason % {"when": local_time.in_words(closing)}, allows_own_replay=False)
        return None

    def secret_until(self, deal: Deal) -> datetime | None:
        still_on = deal.matches.filter(closes_at__gt=timezone.now())
        match = still_on.exclude(kind=Match.Kind.CHALLENGE).first()
        return match.closes_at if match else None

    def extras(self, game: Game) -> Extras:
        # Functions, so that a move's reply asks for none of it.
        seat = cache(lambda: seating.seat_of(game))

        def my_rank() -> int | None:
            if not (mine := seat()):
                return None
            standings = results.results_of(mine.match, results.with_games(mine.match.seats.all()))
            return next((each.rank for each in standings if each.seat == mine), None)

        def rivals() -> list[progress.Runner]:
            mine = seat()
            return progress.read(mine.match).rivals_of(mine.number) if mine else []

        def target() -> results.Target | None:
            mine = seat()
            return results.target_of(mine.match) if mine else None

        return Extras(
            {"seat": seat, "my_rank": cache(my_rank), "rivals": rivals, "target": cache(target)}
        )
