"""The replay viewer, for any line of turns on a deal."""

from dataclasses import dataclass
from datetime import datetime
from itertools import chain

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.cards import CODES
from game.engine.position import Position
from game.engine.turns import Turn, cards_moved, position_after, redo_turn, score_of
from game.engine.words import isolated, paragraph
from game.models import Deal, Game
from game.services.errors import Refused
from game.services.mode import mode_of, registry
from game.services.play import access
from game.services.study import branching, review
from game.solver.verdict import Verdict
from game.views.parts import visitor, watching
from game.views.parts.ending import outcome_of
from game.views.parts.errors import NotFound
from game.views.parts.parsing import whole_number
from game.views.parts.piles import Marks, render_piles
from game.views.parts.request import Request
from game.wording import phrases
from game.wording.difficulties import difficulty_label


@dataclass(frozen=True)
class Byline:
    """Whose game a replay is of."""

    player: str  # blank for a guest, and for a player who may not be named
    name: str  # the player's, or else their nickname, if they have one in this game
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
    is_private: bool = False  # nobody else could open it now, so no link is offered
    template: str = "replay/page.html"  # or one that extends it

    @property
    def link(self) -> str:
        """With a turn's number after it, the address of that turn."""
        return f"{self.address}{'&' if '?' in self.address else '?'}move="

    @property
    def name(self) -> str:
        event = self.byline.event if self.byline else self.deal.name
        if self.byline and self.byline.name:
            # Translators: A page's title. event is such as "Daily #12" or "FreeCell #617".
            return _("%(name)s plays %(event)s") % {
                "name": isolated(self.byline.name),
                "event": event,
            }
        # Translators: A page's title, such as "Replay: Daily #12" or "Solution: FreeCell #617".
        return _("%(title)s: %(event)s") % {"title": self.title, "event": event}


def byline_of(game: Game) -> Byline:
    """Only for a game whose replay may be seen, as it gives the deal's number."""
    player, deal, event = game.player, game.deal, mode_of(game).name_of(game)
    username = player.username if player and player.is_shown else ""
    nicknames = (mode.nickname_in(game) for mode in registry().values())
    name = username or next(filter(None, nicknames), "")
    number = f"#{deal.number}" if deal.number and event != deal.name else ""
    details = " ".join(filter(None, [difficulty_label(deal.difficulty), number]))
    moment = game.finished_at or game.played_at
    return Byline(username, name, event, details, outcome_of(game), moment)


def respond(request: Request, replay: Replay, *, is_help: bool = True) -> HttpResponse:
    """Show the position after `move` turns, or on a post, play on from it."""
    index = turn_asked(request, replay)
    if request.method == "POST":
        return play_from(request, replay, index)
    if is_help and replay.turns:
        watching.note(request, replay.deal)
    template = "replay/frame.html" if request.htmx else replay.template
    return render(request, template, frame_of(replay, index))


def turn_asked(request: Request, replay: Replay, default: int = 0) -> int:
    asked = whole_number(request.POST.get("move") or request.GET.get("move", ""))
    return min(default if asked is None else asked, len(replay.turns))


def play_from(request: Request, replay: Replay, index: int) -> HttpResponse:
    try:
        owner = visitor.seated_owner(request)
        return redirect("game", branching.practise_from(owner, replay.deal, replay.turns[:index]))
    except Refused as refusal:
        messages.error(request, str(refusal))
        return redirect(f"{replay.link}{index}")


def frame_of(replay: Replay, index: int, marks: Marks | None = None) -> dict[str, object]:
    """The context that draws the position after so many turns. `marks` replace the last move's."""
    played = replay.turns[:index]
    position = position_after(replay.deal.position, played[:-1])
    # Translators: A replay's caption, before the first move.
    words, moved, last_move = _("The start."), "", Marks()
    if played:
        turn = played[-1]
        words = _words_for(position, turn)
        moved = " ".join(CODES[card] for card in cards_moved(position, turn))
        last_move = _marks_for(position, turn)
        position = redo_turn(position, turn)
    return place_along(replay, index, len(replay.turns)) | {
        "replay": replay,
        "rules": position.rules,
        "score": score_of(chain.from_iterable(played)),
        "piles": render_piles(position, marks or last_move),
        "words": words,
        "moved": moved,
    }


def place_along(replay: Replay, index: int, last: int) -> dict[str, object]:
    """For the slider and the buttons."""
    return {
        "link": replay.link,
        "link_here": f"{replay.link}{index}",
        "index": index,
        "last": last,
        "previous": max(0, index - 1),
        "following": min(last, index + 1),
    }


def _words_for(before: Position, turn: Turn) -> str:
    advice = phrases.as_advice(before, turn[0])
    if not (following := len(turn) - 1):
        return advice
    # Translators: They follow the move just described, by themselves.
    afterwards = ngettext("%(count)s card goes home.", "%(count)s cards go home.", following)
    return paragraph(advice, afterwards % {"count": following})


def _marks_for(before: Position, turn: Turn) -> Marks:
    """The player's cards, and those that followed them home, where they now lie."""
    source, _, size = turn[0]
    cards = (*before.cards(source)[-size:], *cards_moved(before, turn))
    return Marks(dict.fromkeys(cards, "moved"))


def show_solution(request: Request, deal: Deal, address: str) -> HttpResponse:
    access.require_open_deal(deal)
    deal = review.solved(deal)
    if deal.verdict == Verdict.UNWINNABLE:
        raise NotFound(_("This deal has no solution. Our solver tried every way to win it."))
    if deal.par is None:
        raise NotFound(_("Our solver ran out of room before it could settle this deal."))
    return respond(request, Replay(_("Solution"), deal, review.solution(deal), address))
