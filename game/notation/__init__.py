"""Boards, moves and game logs, to and from text."""
