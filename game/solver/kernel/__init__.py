"""The searches, compiled by Numba. They hold a copy of the rules that tests tie to the engine.

Cards here are numbered by height, their place on the foundation, so that no code needs to
know a game's base rank.
"""
