from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.modes.lesson import course, today
from game.modes.lesson.mode import LessonMode
from game.notation.errors import quoted
from game.views.parts import newcomer, visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import way_back
from game.views.parts.request import Request


@require_safe
def learn(request: Request) -> HttpResponse:
    owner = visitor.seated_owner(request)
    context = {
        "course": today.card_for(owner),
        "is_new": newcomer.has_no_games(owner),
        "way_back": way_back(request),
    }
    return render(request, "modes/lesson/page.html", context)


@require_POST
def start(request: Request, slug: str) -> HttpResponse:
    if not (lesson := course.BY_SLUG.get(slug)):
        raise NotFound(_("We have no lesson called %(name)s.") % {"name": quoted(slug)})
    return redirect("game", LessonMode().take_up(visitor.seated_owner(request), lesson.new_deal()))
