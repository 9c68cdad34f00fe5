from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.words import isolated
from game.models import Deal, Game, Player, Round, Tournament
from game.modes.tournament import KEY, leaderboards, tournaments
from game.modes.tournament.storage import TournamentStorage
from game.services import local_time
from game.services.commands import Command
from game.services.leaderboards import Places
from game.services.mode import Extras, RankedMode, Secret, Sharing
from game.services.play import stakes
from game.services.rankings import listing, totals


class TournamentMode(RankedMode):
    key = KEY
    storage = TournamentStorage()

    def name_of(self, game: Game) -> str:
        assert game.round
        # Translators: Such as "Week 12 of 2027, deal 3".
        return _("%(tournament)s, deal %(number)s") % _facts_of(game.round)

    def caveat_on(self, game: Game) -> str:
        if game.was_given_up_elsewhere:
            return pgettext("note on a win", "after giving up")
        return (
            pgettext("note on a win", "after the close") if game.result == Game.Result.LOST else ""
        )

    def sharing_of(self, win: Game) -> Sharing:
        assert win.round
        # Translators: A shared result begins "ThreeCell tournament: Week 12 of 2027, deal 3".
        headline = _("%(game)s tournament: %(tournament)s, deal %(number)s")
        headline %= {"game": win.deal.rules.name, **_facts_of(win.round)}
        return Sharing(headline, win.round.tournament.get_absolute_url(), self.caveat_on(win))

    def is_in_time(self, game: Game) -> bool:
        assert game.round
        return not game.round.tournament.has_closed

    def cost_of(self, game: Game, command: Command) -> str:
        return stakes.cost_to_only_attempt(command)

    def was_rehearsed(self, game: Game) -> bool:
        return tournaments.was_rehearsed(game)

    def secret_of(self, deal: Deal, apart_from: Game | None) -> Secret | None:
        # Before it opens, a refusal would give its deals away.
        now = timezone.now()
        running = Tournament.objects.filter(rounds__deal=deal, opens_at__lte=now, closes_at__gt=now)
        if last := running.order_by("closes_at").last():
            closing = local_time.in_words(last.closes_at)
            return Secret(
                # Translators: when is such as "tomorrow at 1 pm".
                _("This deal is in a tournament that closes %(when)s.") % {"when": closing},
                allows_own_replay=False,
                opens=last.closes_at,
                cost_of_practice=_(
                    "Play it here first, and your win there won't count as no-undo."
                ),
            )
        return None

    def secret_until(self, deal: Deal) -> datetime | None:
        closings = deal.rounds.values_list("tournament__closes_at", flat=True)
        return max(closings, default=None)

    def settle(self, game: Game) -> Places:
        assert game.round
        return _place(game.player_id, game.round.tournament_id)

    def rebuild(self, player: Player) -> Places:
        attempts = player.games.filter(mode=self.key)
        places: Places = {}
        for tournament_id in attempts.values_list("round__tournament", flat=True).distinct():
            places |= _place(player.pk, tournament_id)
        return places

    def extras(self, game: Game) -> Extras:
        if not game.is_over:
            return Extras()
        assert game.round
        tournament = game.round.tournament
        next_round = tournaments.progress_in(tournament, game.player_id).next_round
        place = listing.place_of(leaderboards.tournament(tournament.pk), game.player_id)
        return Extras({"tournament": tournament, "next_round": next_round, "place": place})


def _facts_of(round: Round) -> dict[str, object]:
    return {"tournament": isolated(round.tournament.title), "number": round.number}


def _place(player_id: int | None, tournament_id: int) -> Places:
    """Whoever has begun a deal has a row."""
    attempts = Game.objects.filter(
        player=player_id, round__tournament=tournament_id, is_hidden=False
    )
    won = totals.of(attempts.filter(result=Game.Result.WON))
    return {leaderboards.tournament(tournament_id): won.value if attempts.exists() else None}
