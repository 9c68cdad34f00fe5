"""Django's two backends, with connections that a server's threads share."""
