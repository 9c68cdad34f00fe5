"""Backups, auditing, pruning and checks of a site."""
