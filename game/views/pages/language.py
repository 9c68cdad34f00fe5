"""The picker, which names each language in that language."""

from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from game.views.parts import language, visitor
from game.views.parts.parsing import show_or_post, way_back
from game.views.parts.request import Request


@show_or_post
def picker(request: Request) -> HttpResponse:
    code = language.offered(request.POST.get("language"))
    if not code:
        alert = _("We don't have that language yet.") if request.method == "POST" else ""
        context = {"languages": settings.LANGUAGES, "alert": alert}
        return render(request, "language.html", context, status=422 if alert else 200)
    language.choose(request, code)
    if visitor.player_of(request):
        visitor.remember(request, language=code)
    return redirect(way_back(request) or "/")
