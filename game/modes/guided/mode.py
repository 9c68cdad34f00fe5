from django.utils.translation import gettext as _

from game.models import Game
from game.modes.guided import tour
from game.services.mode import Extras, Sharing
from game.services.play.set_pieces import SetPiece


class GuidedMode(SetPiece):
    key = "guided"

    def name_of(self, game: Game) -> str:
        return _("Guided game")

    def sharing_of(self, win: Game) -> Sharing:
        # Translators: name is such as "ThreeCell #12".
        headline = _("I won %(name)s") % {"name": win.deal.name}
        return Sharing(headline, win.deal.get_absolute_url(), self.caveat_on(win))

    def extras(self, game: Game) -> Extras:
        if game.is_over:
            return Extras()
        remark = tour.remark_on(game.history)
        return Extras({"remark": remark}, pointer=remark.pointer)
