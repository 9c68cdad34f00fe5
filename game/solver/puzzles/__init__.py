"""Puzzles: what one is, judging an attempt, making them, and the shipped set."""
