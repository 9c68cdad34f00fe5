"""The replay viewer, for any line of turns on a deal."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render

from game.engine.cards import CODES
from game.engine.turns import Turn, cards_moved, position_after, redo_turn, score_of
from game.models import Deal, Game
from game.notation.speech import describe_turn
from game.services import access
from game.services.errors import Refused
from game.services.play.modes import mode_of
from game.services.study import branching, review
from game.solver.verdict import Verdict
from game.views.parts import visitor
from game.views.parts.errors import NotFound
from game.views.parts.outcomes import outcome_of
from game.views.parts.parsing import whole_number
from game.views.parts.piles import render_piles
from game.views.parts.request import Request
from game.views.parts.responses import never_stored


@dataclass(frozen=True)
class Byline:
    """Whose game a replay is of."""

    player: str  # blank for a guest, and for a player who has no public profile
    event: str
    deal: str  # what the event's name leaves unsaid of it, if anything
    outcome: str
    moment: datetime


@dataclass(frozen=True)
class Replay:
    title: str
    deal: Deal
    turns: list[Turn]
    address: str
    game_code: str = ""
    byline: Byline | None = None

    @property
    def name(self) -> str:
        if self.byline and self.byline.player:
            return f"{self.byline.player} plays {self.byline.event}"
        return f"{self.title} of {self.byline.event if self.byline else self.deal.name}"


def byline_of(game: Game) -> Byline:
    """Only for a game whose replay may be seen, as it gives the deal's number."""
    player, deal, event = game.player, game.deal, mode_of(game).name_of(game)
    name = player.username if player and player.is_active and not player.is_hidden else ""
    number = f"#{deal.number}" if deal.number and event != deal.name else ""
    details = f"{deal.difficulty.capitalize()} {number}".strip()
    return Byline(name, event, details, outcome_of(game), game.finished_at or game.played_at)


def respond(request: Request, replay: Replay) -> HttpResponse:
    """Show the position after `move` turns, or on a post, play on from it."""
    asked = request.POST.get("move") or request.GET.get("move", "")
    index = min(whole_number(asked) or 0, len(replay.turns))
    link = f"{replay.address}?move="
    played = replay.turns[:index]
    if request.method == "POST":
        try:
            owner = visitor.seated_owner(request)
            return redirect("game", branching.practise_from(owner, replay.deal, played))
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(f"{link}{index}")

    position = position_after(replay.deal.position, played[:-1])
    said, moved = "The start.", ""
    if played:
        said = describe_turn(position, played[-1])
        moved = " ".join(CODES[card] for card in cards_moved(position, played[-1]))
        position = redo_turn(position, played[-1])
    context = {
        "replay": replay,
        "rules": position.rules,
        "link": link,
        "link_here": f"{link}{index}",
        "index": index,
        "last": len(replay.turns),
        "previous": max(0, index - 1),
        "following": min(len(replay.turns), index + 1),
        "score": score_of(chain.from_iterable(played)),
        "piles": render_piles(position),
        "said": said,
        "moved": moved,
    }
    response = render(request, "replay/frame.html" if request.htmx else "replay/page.html", context)
    return never_stored(response)


def show_solution(request: Request, deal: Deal, address: str) -> HttpResponse:
    access.require_open_deal(deal)
    deal = review.solved(deal)
    if deal.verdict == Verdict.UNWINNABLE:
        raise NotFound("This deal has no solution. Our solver tried every way to win it.")
    if deal.par is None:
        raise NotFound("Our solver ran out of room before it could settle this deal.")
    return respond(request, Replay("Solution", deal, review.solution(deal), address))
