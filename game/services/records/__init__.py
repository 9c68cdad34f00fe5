"""Statistics, milestones and trophies, all derived from stored games."""
