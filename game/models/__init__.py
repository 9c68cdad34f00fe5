from game.models.deal import Deal
from game.models.game import Game
from game.models.owner import Owner
from game.models.player import Player
from game.models.preferences import Preferences

__all__ = ["Deal", "Game", "Owner", "Player", "Preferences"]
