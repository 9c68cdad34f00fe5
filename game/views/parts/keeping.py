"""What tells a browser that the things it keeps for offline use are another's, or out of date."""

from functools import cache
from importlib.metadata import version

from django.contrib.staticfiles.storage import staticfiles_storage
from django.utils.translation import get_language

from game.models import Owner
from game.services.codes import code_for
from game.views.parts import visitor
from game.views.parts.request import Request


def mark_of(owner: Owner) -> str:
    """Stands for the owner in addresses. It opens nothing without their session."""
    return code_for("offline", *owner)


@cache
def release() -> str:
    return code_for(version("threecell"), getattr(staticfiles_storage, "manifest_hash", ""))


def stamps_for(request: Request) -> dict[str, str]:
    return {
        "owner": mark_of(visitor.owner_of(request)),
        "release": release(),
        "choices": code_for(repr(visitor.preferences_of(request)), get_language()),
    }
