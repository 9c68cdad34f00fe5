from typing import NamedTuple


class Owner(NamedTuple):
    """Whose a game is: a player's, or else a guest's, by an id kept in their session data."""

    player_id: int | None = None
    guest: str = ""
