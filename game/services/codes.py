from base64 import b32encode

from django.utils.crypto import salted_hmac


def code_for(*parts: str | int | None) -> str:
    """An id for an address: the same for the same parts, and not to be guessed from them."""
    digest = salted_hmac("address code", repr(parts), algorithm="sha256").digest()
    return b32encode(digest).decode()[:14].lower()
