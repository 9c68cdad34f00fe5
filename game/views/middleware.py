"""Refusals that any view may meet, turned into pages."""

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from game.services.errors import Refused
from game.solver.runtime import Busy
from game.views.errors import error_page, too_many


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Busy):
            reason = "The solver is busy. Nothing changed; please try again in a few seconds."
            return too_many(request, reason, seconds=5)
        if isinstance(exception, Refused):
            return error_page(request, 422, "That can't be done", str(exception))
        return None
