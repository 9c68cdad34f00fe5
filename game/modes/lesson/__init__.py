"""Lessons: small positions that each teach one idea."""
