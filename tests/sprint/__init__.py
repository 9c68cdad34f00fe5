"""A small mode, to show all that one takes: this folder, its templates and a registry line."""
