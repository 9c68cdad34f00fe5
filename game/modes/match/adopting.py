"""Giving a guest's seats to the player whom they sign in as, who still has one attempt a match."""

from game.models import Match, Owner, Player, Seat


def take_over(player: Player, guest: Owner) -> None:
    """In a transaction that has locked the guest's games in play."""
    seats = Seat.objects.owned_by(guest)
    matches = Match.objects.filter(pk__in=seats.values("match"))
    for match in matches.select_for_update(no_key=True).order_by("pk"):
        if own := match.seats.filter(player=player).first():
            for as_guest in seats.filter(match=match):
                _merge(own, as_guest)
    seats.exclude(match__in=player.seats.values("match")).update(player=player, guest="")


def _merge(own: Seat, as_guest: Seat) -> None:
    """If both have been dealt, the player's own game is the one that counts as theirs."""
    if own.game_id and as_guest.finish_order:
        return  # others have seen that result, so it stays, under its nickname
    if not own.game_id:
        own.game_id, own.finish_order = as_guest.game_id, as_guest.finish_order
    own.number = min(own.number, as_guest.number)  # a host stays the host
    own.is_taken |= as_guest.is_taken
    as_guest.delete()
    own.save()
