"""A form sent twice is acted on once, and both posts get the same answer.

A browser drops the first reply when a second tap overtakes it, and with it the cookie of a new
session. So each browser's last accepted post leaves a receipt, from which its repeat is answered.
A receipt names a session only where the post began one, and every such post holds the password.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib import messages
from django.core.cache import cache
from django.http import HttpResponse, HttpResponseRedirect
from django.middleware.csrf import rotate_token
from django.utils.crypto import salted_hmac

from game.services import limits
from game.services.queues import Queue
from game.views.parts.request import Request

View = Callable[..., HttpResponse]
RECEIPT_SECONDS = 60


class Receipt(NamedTuple):
    post: str
    location: str
    new_session: str | None
    rotated_token: bool
    notes: list[tuple[int, str]]


def once(view: View, queue: Queue) -> View:
    """The view, with its posts taking turns in the queue and safe to repeat."""

    @wraps(view)
    def guarded(request: Request, **arguments: Any) -> HttpResponse:
        if request.method != "POST":
            return view(request, **arguments)
        browser = request.META.get("CSRF_COOKIE")
        with queue.turn():
            if not browser:
                return view(request, **arguments)
            # By queue, or two posts could each wait for what the other holds.
            with limits.alone(f"{queue.name} {browser}"):
                return _answer(request, browser, lambda: view(request, **arguments))

    return guarded


def _answer(request: Request, browser: str, act: Callable[[], HttpResponse]) -> HttpResponse:
    key, post = f"receipt:{browser}", _fingerprint(request, browser)
    if (stored := cache.get(key)) and _still_answers(receipt := Receipt(*stored), request, post):
        return _replay(request, receipt)
    response = act()
    if isinstance(response, HttpResponseRedirect):
        receipt = Receipt(
            post=post,
            location=response.url,
            new_session=_saved_new_session(request),
            rotated_token=request.META["CSRF_COOKIE"] != browser,
            notes=_notes(request),
        )
        cache.set(key, tuple(receipt), RECEIPT_SECONDS)
    return response


def _fingerprint(request: Request, browser: str) -> str:
    """Salted with a cookie that we never store, so that no password can be tried against it."""
    fields = [field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken"]
    text = repr((browser, request.get_full_path(), sorted(fields)))
    return salted_hmac("repeated post", text, algorithm="sha256").hexdigest()


def _still_answers(receipt: Receipt, request: Request, post: str) -> bool:
    has_ended = receipt.new_session and not request.session.exists(receipt.new_session)
    return receipt.post == post and not has_ended


def _saved_new_session(request: Request) -> str | None:
    key = request.session.session_key
    if key is None or key == request.COOKIES.get(settings.SESSION_COOKIE_NAME):
        return None
    request.session.save()  # the middleware's own save would come after a waiting repeat's read
    return key


def _notes(request: Request) -> list[tuple[int, str]]:
    storage: Any = messages.get_messages(request)
    notes = [(note.level, str(note)) for note in storage]
    storage.used = False  # they are still to be shown
    return notes


def _replay(request: Request, receipt: Receipt) -> HttpResponse:
    if receipt.new_session:
        request.session = type(request.session)(receipt.new_session)
        request.session.modified = True  # which sends its cookie
    if receipt.rotated_token:
        rotate_token(request)
    held = _notes(request)
    for note in receipt.notes:
        if note not in held:
            messages.add_message(request, *note)
    return HttpResponseRedirect(receipt.location)
