"""A solver that is never wrong: a win comes with its moves, a loss after a complete search."""
