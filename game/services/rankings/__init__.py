"""Standings, leaderboards and profiles."""
