"""Playing: finding a deal, and judging and storing each play."""

from game.released import forwarder

__getattr__ = forwarder(__name__)  # this was released as one module
