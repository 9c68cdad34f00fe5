"""The code that a club asks for at sign-up, and the link that carries it."""

import unicodedata
from typing import Any
from urllib.parse import unquote_plus, urlencode

from django.conf import settings
from django.contrib.auth.password_validation import CommonPasswordValidator
from django.core import checks
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from game.services import limits

FIELD = "invite"
SHORTEST, FEWEST_KINDS = 10, 5  # of letters and digits, in a code that is hard to guess


def _essence(code: str) -> str:
    """What survives a phone's keyboard, a chat's quotation marks and being read aloud."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", code).casefold()))


def is_right(typed: str, browser: str) -> bool:
    """The code, or the whole link. Raises OverLimit after too many that were wrong."""
    is_link, rest = typed.partition(f"?{FIELD}=")[1:]
    code = unquote_plus(rest.partition("&")[0]) if is_link else typed
    return limits.guess(
        browser, lambda: constant_time_compare(_essence(code), _essence(settings.INVITE_CODE))
    )


def path() -> str:
    return f"{reverse('account_signup')}?{urlencode({FIELD: settings.INVITE_CODE})}"


def warning() -> str:
    """For the operator, if the code is weak. It never repeats the code."""
    if not settings.INVITE_CODE:
        return ""
    code = _essence(settings.INVITE_CODE)
    is_plain = len(code) < SHORTEST or len(set(code)) < FEWEST_KINDS
    is_on_show = code in _essence(f"{settings.SITE_NAME} {settings.ALLOWED_HOSTS}")
    if is_plain or is_on_show or code in CommonPasswordValidator().passwords:
        return _(
            # Translators: For staff. The count is 10.
            "THREECELL_INVITE_CODE is easy to guess. Use at least %(count)s letters or digits, "
            "such as three unrelated words."
        ) % {"count": SHORTEST}
    return ""


def check(**options: Any) -> list[checks.CheckMessage]:
    return [checks.Warning(text, id="threecell.W001")] if (text := warning()) else []
