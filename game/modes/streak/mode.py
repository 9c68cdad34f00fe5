from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from game.engine.games import THREECELL
from game.engine.words import in_digits, paragraph
from game.models import Deal, Game, Player, Tally
from game.modes.streak import KEY, leaderboards, streaks, tallies
from game.services.commands import Command
from game.services.leaderboards import Places
from game.services.mode import Extras, RankedMode, Secret, Sharing
from game.services.mode_storage import ModeStorage
from game.services.play import stakes
from game.services.rankings import listing


class StreakStorage(ModeStorage):
    def revise(self, game: Game) -> None:
        tallies.restake_after(game)


class StreakMode(RankedMode):
    key = KEY
    storage = StreakStorage()

    def name_of(self, game: Game) -> str:
        # Translators: game is a name such as "ThreeCell". A streak is a run of wins.
        return _("%(game)s streak") % {"game": game.deal.rules.name}

    def caveat_on(self, game: Game) -> str:
        if game.was_given_up_elsewhere:
            return pgettext("note on a win", "after giving up")
        return pgettext("note on a win", "after a hint") if game.result == Game.Result.LOST else ""

    def sharing_of(self, win: Game) -> Sharing:
        wins = _tally_after(win).wins
        note = self.caveat_on(win)
        if wins > 1 and not note:
            row = ngettext("%(count)s win in a row", "%(count)s wins in a row", wins)
            note = "🔥 " + row % {"count": in_digits(wins)}
        # Translators: The first line of a shared result. game is a name such as "ThreeCell".
        headline = _("I won at %(game)s") % {"game": win.deal.rules.name}
        return Sharing(headline, win.get_absolute_url(), note)

    def is_in_time(self, game: Game) -> bool:
        return True  # it waits for ever

    def cost_of(self, game: Game, command: Command) -> str:
        tally = tallies.with_game(game)
        if command in stakes.TAKING_BACK:
            return _cost_of_taking_back(tally)
        then = _("The game goes on as practice.") if command is Command.HINT else ""
        return paragraph(_cost_of_losing(tally), then)

    def secret_of(self, deal: Deal, apart_from: Game | None) -> Secret | None:
        playing = streaks.open_games().filter(deal=deal)
        if apart_from:
            playing = playing.exclude(code=apart_from.code)
        if playing.exists():
            return Secret(_("This deal is kept secret until its streak game ends."))
        return None

    def settle(self, game: Game) -> Places:
        assert game.player_id
        return tallies.store(game.player_id, game.rules_key, tallies.with_game(game))

    def rebuild(self, player: Player) -> Places:
        player.streaks.all().delete()
        places: Places = {}
        for rules_key, tally in tallies.tallies_from_games(player.pk).items():
            places |= tallies.store(player.pk, rules_key, tally)
        return places

    def audit(self) -> Iterable[str]:
        for player in list(Player.objects.filter(games__mode=self.key).distinct()):
            # Twice, since a game may finish between the two reads of one look.
            if tallies.differ_from_games(player) and tallies.differ_from_games(player):
                yield f"Player {player}: the streaks differ from the games. Run rebuild_streaks."

    def extras(self, game: Game) -> Extras:
        about = {"is_default_game": game.deal.rules is THREECELL}
        return Extras(about | (_ending_of(game) if game.is_over else _stakes_of(game)))


def _stakes_of(game: Game) -> dict[str, str]:
    """Every move's board has these, and `blocktranslate` would add to its cost."""
    wins, clean = game.wins_before, game.clean_wins_before
    # Translators: The streak that this game could end. Keep it short.
    at_stake = ngettext("At stake: %(count)s win", "At stake: %(count)s wins", wins)
    # Translators: Wins in a row with no undo, after "At stake: 3 wins ·". Very short.
    no_undo = ngettext("%(count)s no-undo", "%(count)s no-undo", clean)
    return {"wins": at_stake % {"count": wins}, "clean": no_undo % {"count": clean}}


def _cost_of_taking_back(tally: Tally) -> str:
    if not tally.clean_wins:
        return _("This game won't start a no-undo streak. It still counts for your win streak.")
    # Translators: clean is the streak's length, in games.
    cost = _("This ends your no-undo streak of %(clean)s. Your win streak is safe.")
    return cost % {"clean": tally.clean_wins}


def _cost_of_losing(tally: Tally) -> str:
    if not tally.wins:
        return _("This counts as a loss for your streak.")
    if tally.clean_wins:
        # Translators: wins and clean are the streaks' lengths, in games.
        cost = _("This ends your win streak of %(wins)s and your no-undo streak of %(clean)s.")
    else:
        # Translators: wins is the streak's length, in games.
        cost = _("This ends your win streak of %(wins)s.")
    return cost % {"wins": tally.wins, "clean": tally.clean_wins}


def _tally_after(game: Game) -> Tally:
    """As the game left it, whatever has been played since."""
    before = Tally(wins=game.wins_before, clean_wins=game.clean_wins_before)
    return before.after(game.result, game.is_clean, game.is_hidden)


def _ending_of(game: Game) -> dict[str, object]:
    tally, today = _tally_after(game), tallies.tally_of(game.player_id, game.rules_key)
    later = tallies.games_like(game).filter(pk__gt=game.pk).exclude(result=Game.Result.OPEN)
    still_stands = today.wins == tally.wins and not later.exists()  # not a later streak as long
    place = None
    if still_stands and tally.wins:
        place = listing.place_of(leaderboards.streak(game.rules_key, "wins"), game.player_id)
    could_be_longest = tally.wins >= max(2, today.best_wins)  # most endings need no count
    return {
        "tally": tally,
        "still_stands": still_stands,
        "place": place,
        "is_longest_yet": could_be_longest and tally.wins > tallies.longest_before(game),
    }
