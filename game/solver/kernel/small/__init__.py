"""One small search for the games that the main kernel doesn't play.

A position is its key and nothing more. `ranks` and `supports` each give keys a meaning, by the
same three functions: `arrive`, `list_moves` and `play`. In both, a won position's key is zero.
"""
