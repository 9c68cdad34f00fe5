"""When a link that resets a password is still good."""

from typing import Any

from django.contrib.auth.tokens import PasswordResetTokenGenerator


class Tokens(PasswordResetTokenGenerator):
    """A link dies for good when the account's address changes, even if it is changed back."""

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        # The address again, as allauth's own generator has it, so its links outlive an upgrade.
        changes = f":{user.email_changes}" if user.email_changes else ""
        return f"{super()._make_hash_value(user, timestamp)}{user.email.lower()}{changes}"
