"""The searches, compiled by Numba. They hold a copy of the rules that tests tie to the engine.

Cards here are numbered by height, their place on the foundation, so that no code needs to
know a game's base rank.

`0 + w.field[i]` widens a byte from the work record to a signed machine word. Numba keeps a value's
narrow unsigned type, so without it a callee would be compiled once for each type, and a variable
given both kinds of integer could be typed as a float.
"""
