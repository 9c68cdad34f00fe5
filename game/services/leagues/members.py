"""Making a league, and who is in it.

Each change locks the league, after the player if it needs both, so limits hold among racing posts.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from game.models import League, Player
from game.models.league import KEY_LENGTH, MOST_MEMBERS
from game.services import limits
from game.services.codes import code_for
from game.services.errors import Refused
from game.services.leagues import naming
from game.services.rankings import champions

MOST_LEAGUES = 20  # for one player, whether they own them or not
LINK_ENDED = gettext_lazy("This link doesn't lead to a league. Ask whoever sent it for a new one.")


def leagues_of(player: Player) -> QuerySet[League]:
    """In the order that they joined."""
    return League.objects.filter(memberships__player=player).order_by("memberships__pk")


def find(code: str) -> League | None:
    """By any link that it has had. Only `is_link_to` lets a stranger in."""
    return League.objects.filter(key=code[:KEY_LENGTH]).first()


def is_link_to(league: League, code: str) -> bool:
    return secrets.compare_digest(league.code, code)


def has(league: League, player: Player | None) -> bool:
    return player is not None and league.memberships.filter(player=player).exists()


def owner_of(league: League) -> Player | None:
    """While its owner is deactivated, the member of longest standing stands in."""
    in_line = league.memberships.select_related("player").order_by(
        "-player__is_active", "-is_owner", "player__is_hidden", "pk"
    )
    first = in_line.first()
    return first.player if first else None


def start(player: Player, typed_name: str, today: date) -> League:
    """Asking again, by the name of one that they own, gives that one."""
    name = naming.tidied(typed_name)
    limits.spend_storage(rows=2)
    with transaction.atomic():
        _lock_player(player)
        if same := player.memberships.filter(is_owner=True, league__name=name).first():
            return same.league
        _require_room(player)
        league = League.objects.create(
            key=_drawn(), secret=_drawn(), name=name, next_to_crown=today.replace(day=1)
        )
        league.memberships.create(player=player, is_owner=True)
    return league


def join(player: Player, code: str) -> League:
    """Asking again changes nothing."""
    limits.spend_storage(rows=1)
    with transaction.atomic():
        _lock_player(player)
        league = _locked(code[:KEY_LENGTH])
        if league and has(league, player):
            return league
        if not (league and is_link_to(league, code)):
            raise Refused(str(LINK_ENDED))
        if league.memberships.count() >= MOST_MEMBERS:
            reason = ngettext(
                "This league is full. It has room for %(count)s member.",
                "This league is full. It has room for %(count)s members.",
                MOST_MEMBERS,
            )
            raise Refused(reason % {"count": MOST_MEMBERS})
        _require_room(player)
        league.memberships.create(player=player)
    return league


@transaction.atomic
def leave(player: Player, league: League) -> None:
    if latest := _locked(league.key):
        _drop(latest, player.pk)


def leave_one(player: Player) -> bool:
    """In a transaction, for a player who is being deleted. False once there is none left."""
    Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
    if league := leagues_of(player).first():
        leave(player, league)
    return league is not None


def rename(owner: Player, league: League, typed_name: str) -> None:
    with _run_by(owner, league) as latest:
        latest.name = naming.tidied(typed_name)
        latest.save(update_fields=["name"])


def replace_link(owner: Player, league: League, code: str) -> None:
    """`code` is the link to end, so a post that is sent twice doesn't end the new one too."""
    with _run_by(owner, league) as latest:
        if is_link_to(latest, code):
            _replace_link(latest)


def remove(owner: Player, league: League, player_id: int, *, keeps_link: bool) -> None:
    with _run_by(owner, league) as latest:
        if player_id == owner.pk:
            raise Refused(_("To go yourself, leave the league."))
        if _drop(latest, player_id) and not keeps_link:
            _replace_link(latest)


def hand_over(owner: Player, league: League, player_id: int) -> None:
    with _run_by(owner, league) as latest:
        if not latest.memberships.filter(player__pk=player_id, player__is_active=True).exists():
            raise Refused(_("They're no longer in the league, so it's still yours."))
        _make_owner(latest, player_id)


def data_of(player: Player) -> dict[str, list[dict[str, Any]]]:
    """For the player's download. It has no link, which would let its reader in."""
    champions.crown_all(player.pk)
    return {
        "leagues": [
            {"name": str(each.league), "joined": each.joined_at, "is_owner": each.is_owner}
            for each in player.memberships.select_related("league").order_by("pk")
        ],
        "championships": [
            {"league": str(each.league), "season": f"{each.month:%Y-%m}", "wins": each.wins}
            for each in player.championships.select_related("league").order_by("month", "pk")
        ],
    }


def _drawn() -> str:
    return code_for(secrets.token_hex())[:KEY_LENGTH]


def _lock_player(player: Player) -> None:
    if not Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first():
        raise Refused(_("Your account has just been deleted."))


def _require_room(player: Player) -> None:
    if player.memberships.count() >= MOST_LEAGUES:
        reason = ngettext(
            "You can be in up to %(count)s league. Leave one to make room.",
            "You can be in up to %(count)s leagues. Leave one to make room.",
            MOST_LEAGUES,
        )
        raise Refused(reason % {"count": MOST_LEAGUES})


def _locked(key: str) -> League | None:
    """Read afresh, and with its champions stored, so that its members are free to change."""
    league = League.objects.select_for_update(no_key=True).filter(key=key).first()
    if league:
        champions.crown(league)
    return league


@contextmanager
def _run_by(player: Player, league: League) -> Iterator[League]:
    with transaction.atomic():
        latest = _locked(league.key)
        if not latest or owner_of(latest) != player:
            raise PermissionDenied(_("Only the league's owner can do that."))
        yield latest


def _drop(league: League, player_id: int) -> bool:
    """Whether they were a member."""
    gone = league.memberships.filter(player__pk=player_id).first()
    if not gone:
        return False
    gone.delete()
    if not (heir := owner_of(league)):
        league.delete()
    elif gone.is_owner:
        _make_owner(league, heir.pk)
    return True


def _make_owner(league: League, player_id: int) -> None:
    league.memberships.filter(is_owner=True).update(is_owner=False)
    league.memberships.filter(player=player_id).update(is_owner=True)


def _replace_link(league: League) -> None:
    league.secret = _drawn()
    league.save(update_fields=["secret"])
