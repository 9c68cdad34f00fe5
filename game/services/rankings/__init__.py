"""Standings, leaderboards and profiles."""

from game.released import forwarder

__getattr__ = forwarder(__name__)  # this was released as one module
