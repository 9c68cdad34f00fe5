"""The guided first game: a few coached moves, and then a whole easy deal."""
