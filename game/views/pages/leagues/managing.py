"""A league's members, leaving it, and what its owner can do."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.models import League, Player
from game.models.league import LONGEST_NAME
from game.services.errors import Refused
from game.services.leagues import members
from game.views.parts import visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import page_number, show_or_post
from game.views.parts.request import Request

View = Callable[..., HttpResponse]
PAGE = 50


def for_its_members(view: View) -> View:
    """The view is given the player and the league, in place of the address's code."""

    @login_required
    @wraps(view)
    def guarded(request: Request, code: str, **arguments: Any) -> HttpResponse:
        player, league = visitor.signed_in(request), members.find(code)
        if not (league and members.has(league, player)):
            raise NotFound(_("You aren't in a league at this address."))
        return view(request, player, league, **arguments)

    return guarded


@require_safe
@for_its_members
def roll(request: Request, player: Player, league: League) -> HttpResponse:
    return _roll(request, player, league)


def _roll(request: Request, player: Player, league: League, problem: str = "") -> HttpResponse:
    owner = members.owner_of(league)
    everyone = Player.objects.filter(memberships__league=league).order_by(
        "-memberships__is_owner", "-is_active", "is_hidden", "name_key"
    )
    context = {
        "league": league,
        "owner": owner,
        "is_owner": owner == player,
        "members": Paginator(everyone, PAGE).get_page(page_number(request)),
        "longest_name": LONGEST_NAME,
        "typed_name": request.POST.get("name", "" if league.is_name_hidden else league.name),
        "problem": problem,
    }
    return render(request, "leagues/members.html", context, status=422 if problem else 200)


def _to_roll(league: League) -> HttpResponse:
    """By its link as it is now."""
    latest = members.find(league.key) or league
    return redirect("league-members", latest.code)


@require_POST
@for_its_members
def rename(request: Request, player: Player, league: League) -> HttpResponse:
    try:
        members.rename(player, league, request.POST.get("name", ""))
    except Refused as refusal:
        return _roll(request, player, league, str(refusal))
    messages.success(request, _("The new name is saved."))
    return _to_roll(league)


@require_POST
@for_its_members
def replace_link(request: Request, player: Player, league: League) -> HttpResponse:
    assert request.resolver_match
    members.replace_link(player, league, request.resolver_match.kwargs["code"])
    messages.success(request, _("The league has a new link. The old one lets nobody in."))
    return _to_roll(league)


@show_or_post
@for_its_members
def member(request: Request, player: Player, league: League, player_id: int) -> HttpResponse:
    """Asks whether to remove them or hand the league over, and then does it."""
    owner = members.owner_of(league)
    action = request.POST.get("action")
    if action == "hand-over" and owner and owner.pk == player_id:  # a second tap
        return _to_roll(league)
    if owner != player:
        raise PermissionDenied(_("Only the league's owner can do that."))
    if action == "hand-over":
        members.hand_over(player, league, player_id)
        messages.success(request, _("The league has a new owner. You're still a member."))
    elif action == "remove":
        members.remove(player, league, player_id, keeps_link=False)
        messages.success(request, _("They've been removed, and the league has a new link."))
    elif action == "remove-only":
        members.remove(player, league, player_id, keeps_link=True)
        messages.success(request, _("They've been removed. The link still lets them back in."))
    elif request.method == "POST":
        raise Refused(_("Choose whether to remove them or to hand the league over."))
    elif other := league.memberships.filter(player__pk=player_id).exclude(player=player).first():
        return render(request, "leagues/member.html", {"league": league, "member": other.player})
    return _to_roll(league)


@require_POST
@login_required
def leave(request: Request, code: str) -> HttpResponse:
    """Safe to send twice, so it doesn't ask that they are still a member."""
    player, league = visitor.signed_in(request), members.find(code)
    if league and members.has(league, player):
        members.leave(player, league)
        messages.success(request, _("You've left the league."))
    return redirect("leagues")
