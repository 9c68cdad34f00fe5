"""A player's leagues, and the page that a league's link leads to."""

import secrets

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from game.models import Champion, League, Owner, Player
from game.models.league import LONGEST_NAME, MOST_MEMBERS
from game.models.nicknames import for_reader
from game.modes.daily import challenges
from game.modes.match.nicknames import nickname_for
from game.services.errors import Refused
from game.services.leagues import members
from game.services.rankings import champions
from game.views.pages.leagues import season, today
from game.views.parts import club, league_invitation, my_game, visitor
from game.views.parts.errors import NotFound
from game.views.parts.parsing import page_number, show_or_post
from game.views.parts.request import Request


@show_or_post
def index(request: Request) -> HttpResponse:
    player, zone, problem = visitor.player_of(request), visitor.zone_of(request), ""
    if request.method == "POST":
        if not player:
            return club.to_sign_in(request, request.path)
        try:
            name = request.POST.get("name", "")
            return redirect(members.start(player, name, challenges.today(zone)))
        except Refused as refusal:
            problem = str(refusal)
    context = {
        "leagues": today.summaries(player, zone) if player else [],
        "problem": problem,
        "longest_name": LONGEST_NAME,
        "most_members": MOST_MEMBERS,
    }
    return render(request, "leagues/index.html", context, status=422 if problem else 200)


@show_or_post
def league(request: Request, code: str) -> HttpResponse:
    shown, player = members.find(code), visitor.player_of(request)
    if shown and player and members.has(shown, player):
        if request.method == "POST" or code != shown.code:
            return redirect(shown)
        return _for_member(request, shown, player)
    if not (shown and members.is_link_to(shown, code)):
        raise NotFound(str(members.LINK_ENDED))
    if not player:
        league_invitation.note(request, shown)
    if request.method != "POST":
        return _invitation(request, shown)
    if not player:
        return redirect(reverse("account_signup", query={"next": request.path}))
    league_invitation.accept(request, player, code)
    return redirect(shown)


def _invitation(request: Request, league: League) -> HttpResponse:
    size = league.memberships.count()
    context = {
        "league": league,
        "owner": members.owner_of(league),
        "size": size,
        "is_full": size >= MOST_MEMBERS,
    }
    return render(request, "leagues/invitation.html", context)


def _for_member(request: Request, league: League, player: Player) -> HttpResponse:
    rules = my_game.for_ranking(request)
    context = {
        "league": league,
        "is_owner": members.owner_of(league) == player,
        "season": season.of(league, player, visitor.zone_of(request), rules, page_number(request)),
        "champions": [(each, _name_of(each)) for each in champions.of(league)],
        "matches": today.open_matches(player, [league], today.MATCHES_ON_ITS_PAGE),
        "match_key": secrets.token_hex(8),
        "rules": rules,
        "zone": visitor.guessed_zone(request),
    }
    return render(request, "leagues/page.html", context)


def _name_of(champion: Champion) -> str:
    """A hidden or deleted player's title stands under a made-up name, as in a match."""
    if champion.player and champion.player.is_shown:
        return champion.player.username
    return for_reader(nickname_for(Owner(guest=f"champion {champion.pk}"), taken=()))
