"""A folder for each mode: its Mode, its use cases, its views and its routes."""
