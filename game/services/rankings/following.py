"""Following players. A player's circle is themselves and those whom they follow."""

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.models import Follow, Player
from game.services import limits
from game.services.errors import Refused
from game.services.leaderboards import Circle

MOST_FOLLOWED = 200


def followed_by(player: Player) -> QuerySet[Player]:
    """Those whom staff have hidden or deactivated are left out, until they are put back."""
    return Player.objects.filter(followers__follower=player, is_active=True, is_hidden=False)


def circle_of(player: Player) -> Circle:
    return frozenset([player.pk, *followed_by(player).values_list("pk", flat=True)])


def is_following(player: Player, other: Player) -> bool:
    return player.follows.filter(followed=other).exists()


def follow(player: Player, other: Player) -> None:
    """Asking again changes nothing."""
    if player == other:
        raise Refused(
            _("You're always on your own rankings, so there's no need to follow yourself.")
        )
    limits.spend_storage(rows=1)
    try:
        with transaction.atomic():
            # One at a time for each player, so that two tabs can't both take the last place.
            Player.objects.select_for_update(no_key=True).filter(pk=player.pk).first()
            if followed_by(player).exclude(pk=other.pk).count() >= MOST_FOLLOWED:
                reason = ngettext(
                    "You can follow up to %(count)s player. Unfollow someone to make room.",
                    "You can follow up to %(count)s players. Unfollow someone to make room.",
                    MOST_FOLLOWED,
                )
                raise Refused(reason % {"count": MOST_FOLLOWED})
            Follow.objects.get_or_create(follower=player, followed=other)
    except IntegrityError:
        raise Refused(_("That account has just been deleted.")) from None


def unfollow(player: Player, other: Player) -> None:
    player.follows.filter(followed=other).delete()


def names_followed_by(player: Player) -> list[str]:
    """All that are stored, for the player's download."""
    return list(player.follows.order_by("pk").values_list("followed__username", flat=True))
