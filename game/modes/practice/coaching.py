"""Turning the coach on or off from the table."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from game.views.parts import visitor
from game.views.parts.parsing import way_back
from game.views.parts.request import Request


@require_POST
def switch(request: Request) -> HttpResponse:
    is_wanted = request.POST.get("coach") == "on"
    visitor.remember(request, coach=is_wanted)
    on = "The coach is watching, and will speak up if a move loses the game."
    messages.info(request, on if is_wanted else "The coach is off.")
    return redirect(way_back(request) or "/")
