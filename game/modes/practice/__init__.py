"""Practice: any deal, with nothing at stake."""
