class StartupError(Exception):
    """Something the operator must put right. The message is one line that says what."""
