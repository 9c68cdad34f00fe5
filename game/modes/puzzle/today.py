"""The puzzles' card on the hub."""

from game.models import Owner, Puzzler

RECENT = 7


def card_for(owner: Owner) -> dict[str, object] | None:
    """None until a first puzzle is over."""
    puzzler = Puzzler.objects.owned_by(owner).filter(tried__gt=0).first()
    if not puzzler:
        return None
    recent = list(puzzler.attempts.order_by("-pk")[:RECENT])
    return {"puzzler": puzzler, "recent": recent[::-1]}
