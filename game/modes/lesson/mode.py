from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.models import Game, Owner
from game.modes.lesson import course, tutor
from game.modes.lesson.lesson import Lesson
from game.notation.history import History
from game.services.mode import Extras, Sharing
from game.services.play.set_pieces import SetPiece


class LessonMode(SetPiece):
    key = "lesson"
    is_exercise = True

    def name_of(self, game: Game) -> str:
        return str(course.lesson_on(game.deal).title)

    def caveat_on(self, game: Game) -> str:
        return pgettext("note on a win", "a lesson")

    def sharing_of(self, win: Game) -> Sharing:
        headline = _("I finished a lesson: %(title)s") % {"title": self.name_of(win)}
        return Sharing(headline, reverse("learn"))

    def status_after(self, game: Game, history: History) -> Game.Status:
        is_done = course.lesson_on(game.deal).is_done_at(history.position)
        return Game.Status.WON if is_done else Game.Status.PLAYING

    def extras(self, game: Game) -> Extras:
        lesson = course.lesson_on(game.deal)
        about = {"lesson": lesson, "lesson_count": len(course.LESSONS)}
        data = {"lesson": lesson.slug}
        if game.is_over:
            following = course.next_after(self.done_by(game.owner), lesson)
            return Extras(about | {"next_lesson": following}, data)
        remark = tutor.remark_on(lesson, game.history)
        return Extras(about | {"remark": remark}, data, remark.pointer)

    def done_by(self, owner: Owner) -> list[Lesson]:
        """Progress is the owner's won games, so it goes wherever they go."""
        won = self.games_of(owner).filter(status=Game.Status.WON)
        layouts = set(won.values_list("deal__layout", flat=True))
        return [lesson for lesson in course.LESSONS if lesson.layout in layouts]
