"""The routed views that belong to no one mode."""

from game.released import forwarder

__getattr__ = forwarder(__name__)  # this was released as one module
