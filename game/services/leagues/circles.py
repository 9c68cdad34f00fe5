"""What a player can narrow a ranking to: those whom they follow, or one of their leagues."""

import re
from typing import NamedTuple

from django.db.models import QuerySet

from game.models import League, Player
from game.models.league import KEY_LENGTH
from game.services.leaderboards import Circle
from game.services.leagues import members
from game.services.rankings import following

EVERYONE, FOLLOWING = "everyone", "following"
WELL_FORMED = re.compile(f"{EVERYONE}|{FOLLOWING}|league-[a-z2-7]{{{KEY_LENGTH}}}")


class Choice(NamedTuple):
    among: str
    league: League | None = None


def choices_of(player: Player) -> list[Choice]:
    """Apart from everyone."""
    followed = [Choice(FOLLOWING)] if following.followed_by(player).exists() else []
    return followed + [Choice(league.among, league) for league in members.leagues_of(player)]


def circle_of(player: Player, choice: Choice) -> Circle:
    if not choice.league:
        return following.circle_of(player)
    return frozenset([player.pk, *shown_in(choice.league).values_list("pk", flat=True)])


def shown_in(league: League) -> QuerySet[Player]:
    """Those whom staff have hidden or deactivated are left out, until they are put back."""
    return Player.objects.filter(memberships__league=league, is_active=True, is_hidden=False)
