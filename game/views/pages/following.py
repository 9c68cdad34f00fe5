"""Following a player, the list of those followed, and the rankings' switch."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import push_url

from game.notation.errors import quoted
from game.services import profiles
from game.services.errors import Refused
from game.services.leagues import circles
from game.services.rankings import following
from game.views.parts import club, visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import way_back
from game.views.parts.request import Request


@require_safe
@club.for_members
def index(request: Request) -> HttpResponse:
    player, name = visitor.player_of(request), request.GET.get("name", "").strip()
    if name and (found := profiles.shown_to(player, name)):
        return redirect(found)
    context: dict[str, object] = {"unknown_name": name, "after_sign_in": way_back(request)}
    if player:
        context["followed"] = following.followed_by(player).order_by("name_key")
    return render(request, "following/page.html", context)


@require_POST
def change(request: Request, name: str, *, is_followed: bool) -> HttpResponse:
    """The address says which way, so a post that is sent twice doesn't undo itself."""
    if not (player := visitor.player_of(request)):
        return club.to_sign_in(request, reverse("profile", args=[name]))
    if not (other := profiles.shown_to(player, name)):
        raise NotFound(_("There is no player called %(name)s.") % {"name": quoted(name)})
    if is_followed:
        following.follow(player, other)
    else:
        following.unfollow(player, other)
    is_in_list = "in_list" in request.POST
    if not request.htmx:
        return redirect("following" if is_in_list else other)
    context = {"player": other, "is_followed": is_followed, "is_in_list": is_in_list}
    return push_url(render(request, "following/button.html", context), False)


@require_POST
def switch(request: Request) -> HttpResponse:
    """Remembers the choice for every ranking, and goes back to the one that it was made on."""
    address = way_back(request) or reverse("today")
    if not visitor.player_of(request):
        return club.to_sign_in(request, address)
    if not circles.WELL_FORMED.fullmatch(among := request.POST.get("among", "")):
        # Translators: text is what was sent, in quotes. Everyone and Following are buttons.
        reason = _("We can't rank among %(text)s. Choose Everyone or Following, or a league.")
        raise Refused(reason % {"text": quoted(among)})
    visitor.remember(request, among=among)
    return redirect(address)
