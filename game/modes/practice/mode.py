from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.engine.dealing import LAST_DEAL
from game.models import Game
from game.services.mode import PRACTICE, Extras, Mode, Sharing
from game.services.play import deals, secrecy

HOME_IN_ANY_DEAL = 4  # Stalactites begins with so many


class PracticeMode(Mode):
    key = PRACTICE
    offers_coach = True

    def name_of(self, game: Game) -> str:
        return game.deal.name

    def caveat_on(self, game: Game) -> str:
        if game.head_start:
            # Translators: As in "Won, from move 12": the game was taken up there.
            return pgettext("note on a win", "from move %(number)s") % {"number": game.head_start}
        if not game.deal.number and sum(game.deal.position.home) > HOME_IN_ANY_DEAL:
            return pgettext("note on a win", "from a pasted position")
        return super().caveat_on(game)

    def sharing_of(self, win: Game) -> Sharing:
        deal, note = win.deal, self.caveat_on(win)
        # Translators: The name is such as "ThreeCell #617", or "Eight Off".
        headline = _("I won %(name)s")
        if deal.number and not secrecy.secret_of(win):
            return Sharing(headline % {"name": deal.name}, deal.get_absolute_url(), note)
        return Sharing(headline % {"name": deal.rules.name}, win.get_absolute_url(), note)

    def extras(self, game: Game) -> Extras:
        number = game.deal.number if game.is_by_number else None
        return Extras(
            {
                "offers_streak": game.player_id and deals.can_rank(game.deal.rules),
                "next_number": number + 1 if number and number < LAST_DEAL else None,
            }
        )
