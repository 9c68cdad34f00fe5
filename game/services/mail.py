"""Sending mail. Only a task does, so that no reply waits for it or tells whether there was any."""

from collections.abc import Iterable
from smtplib import SMTPNotSupportedError, SMTPRecipientsRefused, SMTPResponseException

from django.conf import settings
from django.core.mail import EmailMessage

from game.models import Player, Preferences
from game.services.errors import Refused, TryLater


def can_send() -> bool:
    return bool(settings.EMAIL_HOST)


def language_for(players: Iterable[Player], asked_in: str) -> str:
    """The first that its readers chose, or else that of the request which asked for the mail."""
    chosen = [Preferences.from_stored(player.preferences).language for player in players]
    offered = dict(settings.LANGUAGES)
    return next((code for code in [*chosen, asked_in] if code in offered), settings.LANGUAGE_CODE)


def send(message: EmailMessage) -> None:
    """What it raises never repeats the server's words, which may quote the address or the text."""
    try:
        message.send()
    except (OSError, ValueError) as error:  # smtplib's are OSErrors; a bad address is the other
        code = _reply_code(error)
        cause = f"Mail could not be sent: {type(error).__name__} {code or ''}".strip()
        is_unsendable = isinstance(error, SMTPNotSupportedError) or not isinstance(error, OSError)
        raise (Refused if code >= 500 or is_unsendable else TryLater)(cause) from None


def _reply_code(error: Exception) -> int:
    if isinstance(error, SMTPRecipientsRefused):
        return min(code for code, _ in error.recipients.values())
    return error.smtp_code if isinstance(error, SMTPResponseException) else 0
