from collections.abc import Iterable

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext, pgettext_lazy

from game.engine.words import in_digits
from game.models import DailyChallenge, Deal, Game, Player
from game.models.daily import closing_time, first_open_day
from game.modes.daily import KEY, challenges, results, season_places
from game.modes.daily.leaderboards import daily_values
from game.modes.daily.storage import DailyStorage
from game.services import local_time
from game.services.commands import Command
from game.services.leaderboards import Places
from game.services.mode import Extras, RankedMode, Secret, Sharing
from game.services.play import stakes
from game.services.rankings import seasons

# A guest's first try on the day is as fair as anyone's, so its share needs no note.
SHARED_AS = {
    results.Unranked.HELPED: pgettext_lazy("note on a win", "with help"),
    results.Unranked.RETRY: pgettext_lazy("note on a win", "on a retry"),
    results.Unranked.MISSED_DAY: pgettext_lazy("note on a win", "on a later day"),
    results.Unranked.AFTER_CLOSE: pgettext_lazy("note on a win", "after the close"),
}


class DailyMode(RankedMode):
    key = KEY
    has_wall_clock = True
    storage = DailyStorage()

    def name_of(self, game: Game) -> str:
        assert game.day
        # Translators: The daily challenge, by its number.
        return _("Daily #%(number)s") % {"number": challenges.number_of(game.day)}

    def caveat_on(self, game: Game) -> str:
        return "" if game.result == Game.Result.WON else pgettext("note on a win", "unranked")

    def sharing_of(self, win: Game) -> Sharing:
        assert win.day
        days = challenges.row_around(win.owner, win.day)
        why = results.why_unranked(win)
        notes = [str(SHARED_AS[why])] if why in SHARED_AS else []
        row = ngettext("%(count)s day in a row", "%(count)s days in a row", days)
        notes.append("🔥 " + row % {"count": in_digits(days)})
        # Translators: The first line of a shared result.
        headline = _("ThreeCell Daily #%(number)s") % {"number": challenges.number_of(win.day)}
        return Sharing(headline, reverse("daily", args=[win.day]), " · ".join(notes))

    def is_in_time(self, game: Game) -> bool:
        assert game.day
        return timezone.now() < closing_time(game.day)

    def cost_of(self, game: Game, command: Command) -> str:
        return stakes.cost_to_only_attempt(command)

    def secret_of(self, deal: Deal, apart_from: Game | None) -> Secret | None:
        still_open = DailyChallenge.objects.filter(day__gte=first_open_day(timezone.now()))
        if challenge := still_open.filter(deal=deal).first():
            closing = closing_time(challenge.day)
            # Translators: when is such as "tomorrow at 1 pm".
            reason = _("Others can still play this daily. It closes %(when)s.")
            return Secret(reason % {"when": local_time.in_words(closing)}, opens=closing)
        return None

    def settle(self, game: Game) -> Places:
        assert game.day
        if game.result != Game.Result.WON or game.is_hidden:
            return {}
        wins = season_places.wins_of(game.player_id).filter(seasons.dailies_in(game.day))
        return season_places.earned_by(wins) | daily_values(game)

    def rebuild(self, player: Player) -> Places:
        wins = season_places.wins_of(player.pk)
        places = season_places.earned_by(wins)
        for win in wins:
            places |= daily_values(win)
        return places

    def audit(self) -> Iterable[str]:
        return season_places.audit()

    def extras(self, game: Game) -> Extras:
        return Extras({"result": results.result_of(game)} if game.status == Game.Status.WON else {})
