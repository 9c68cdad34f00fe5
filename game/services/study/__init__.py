"""Hints, reviews, pasted boards and practice from any position."""
