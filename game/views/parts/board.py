"""Rendering a game: the board fragment for HTMX, or the whole table."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from django.http import HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from game.engine.back_and_forth import is_going_in_circles
from game.engine.cards import BY_CODE, CODES, DECK, Card
from game.engine.moves import Move, legal_moves, moved_card, resolve
from game.engine.names import rank_labels
from game.engine.piles import is_home
from game.engine.position import Position
from game.engine.rules import BaseRank, Build, FoundationRule
from game.engine.turns import finishing_turn
from game.engine.words import count_in_words, for_each_language, paragraph
from game.models import Game
from game.notation.history import is_at_start, last_moved
from game.notation.moves import read_move
from game.services.commands import Command
from game.services.mode import mode_of
from game.services.play import deals, games, hints, secrecy, stakes
from game.solver.grading import Difficulty, has_difficulties
from game.solver.verdict import Verdict
from game.views.parts import ending, my_game, newcomer, visitor
from game.views.parts.briefing import briefing_for
from game.views.parts.piles import Marks, destinations, render_piles
from game.views.parts.request import Request
from game.wording import phrases

VERDICT_PATIENCE = 1.0  # seconds that a page waits for a busy solver before opening without it
UNFINISHED_SHOWN = 3


@dataclass(frozen=True, slots=True)
class Notice:
    """What the reply has to say about the request."""

    is_played: bool = False  # every play in it went through
    alert: str = ""
    asking: str = ""  # a command that waits to be confirmed, and what it would cost
    cost: str = ""
    is_repeat: bool = False  # the request had already been applied
    way_round: tuple[str, ...] = ()  # the moves that would carry a run refused for its length


def show(
    request: Request,
    game: Game,
    notice: Notice | None = None,
    *,
    status: int = 200,
    after: str = "",
    extra: dict[str, Any] | None = None,
    patience: float | None = VERDICT_PATIENCE,  # None asks for no verdict
) -> HttpResponse:
    if request.method != "POST" and not game.result and patience is not None:
        deals.assess(game.deal, patience)
    context = _context(request, game, notice or _asked_by_link(request, game))
    context |= {"after": after, "stored_at": game.pk and context["address"], **(extra or {})}
    if request.htmx:
        # No request in the context: the fragment needs none of the context processors.
        html = render_to_string("board/board.html", context)
        response = HttpResponse(" ".join(html.split()), status=status)  # indentation costs bytes
    else:
        context |= _around_the_board(request, game, context)
        response = render(request, "table.html", context, status=status)
    return response


def _around_the_board(request: Request, game: Game, context: dict[str, Any]) -> dict[str, Any]:
    unfinished = games.others_unfinished(game, UNFINISHED_SHOWN)
    next_rules = my_game.for_next_deal(request, game)
    return {
        "next_rules": next_rules,
        "game_choices": my_game.with_featured(request, next_rules),
        "difficulties": list(Difficulty) if has_difficulties(next_rules) else [],
        "difficulty": newcomer.difficulty_for(request),
        "unfinished": [(other, mode_of(other).name_of(other)) for other in unfinished],
        "names_foundations": game.deal.rules.foundation is FoundationRule.ANY_SUIT,
        "way_back": game.get_absolute_url(),
        "briefing": briefing_for(game, visitor.preferences_of(request), context),
    }


def _asked_by_link(request: Request, game: Game) -> Notice:
    """Without JavaScript, a question about a cost arrives by redirect."""
    asking = request.GET.get("ask", "")
    if game.is_over or asking not in list(Command):
        return Notice()
    cost = stakes.cost_of(game, Command(asking)) or stakes.warnings_for(game).get(asking, "")
    return Notice(asking=asking, cost=cost)


def _context(request: Request, game: Game, notice: Notice) -> dict[str, Any]:
    position, mode = game.position, mode_of(game)
    is_running = mode.has_wall_clock and not game.is_over
    preferences = visitor.preferences_of(request)
    moves = [] if game.is_over else legal_moves(position)
    marks = Marks()
    if preferences.mark_next:
        for card in DECK:
            if position.fits_home(card) and not position.is_home(card):
                marks.add_card(card, "next")
    if not game.is_over and (moved := last_moved(position, game.played)) is not None:
        marks.add_card(moved, "moved")
    extras = mode.extras(game)
    if extras.pointer and not game.hint:
        marks.add_move(position, extras.pointer, "hinted", "aimed")
    picked = None if game.is_over else BY_CODE.get(request.GET.get("picked", ""))
    if picked is not None:
        _mark_picked(marks, position, picked, moves)
    hint_text = ""
    if game.hint and game.hint not in (Verdict.UNWINNABLE, Verdict.UNKNOWN):
        hinted = resolve(position, read_move(game.hint))
        marks.add_move(position, hinted, "hinted", "aimed")
        purpose = hints.purpose(game, automatic=preferences.automatic_moves)
        hint_text = paragraph(phrases.as_advice(position, hinted), purpose)
    is_circling = is_going_in_circles(position, moves)
    return {
        "game": game,
        "rules": position.rules,
        "labels": _labels(),
        "address": game.get_absolute_url(),
        # The token that a post came with is still good, and a fresh one costs a cookie.
        "csrf_token": request.POST.get("csrfmiddlewaretoken") or get_token(request),
        "status": game.status if game.is_over or (moves and not is_circling) else "stuck",
        "is_circling": is_circling,
        "is_dismissed": "quiet" in request.GET,
        "possible": " ".join(_possible_commands(game)),
        # The logs grow with the game, and a table whose plays all went through knows them.
        "sends_logs": not notice.is_played or "logs" in request.POST,
        "hint_text": hint_text,
        "last_chance": _last_chance(game) if game.hint_back else "",
        "piles": render_piles(
            position, marks, {} if game.is_over else destinations(position, moves)
        ),
        "picked": "" if picked is None else CODES[picked],
        "has_no_runs": position.rules.build is Build.NONE,
        # Where the halves differ, the right one lifts any number and the left has the limit.
        "run_limit": min(13, position.run_limit(position.column_piles[0], to_empty_column=False)),
        "base": base_name(position),
        "can_finish": _can_finish(position, moves),
        "notice": notice,
        "is_ranked": stakes.still_ranks(game),
        "is_hidden": game.is_hidden
        or (request.user.is_authenticated and not request.user.is_public),
        "milliseconds": game.wall_clock(timezone.now()) if is_running else game.milliseconds,
        "has_wall_clock": mode.has_wall_clock,
        "partials": mode.partials,
        # A function, so that only a stuck game's panel asks. A page's briefing has several.
        "hints_are_withheld": cache(lambda: secrecy.secret_in(game.deal.position, apart_from=game)),
        **(ending.context_of(request, game) if game.is_over else {}),
        "board_data": extras.data,
        **extras.context,
    }


@for_each_language
def _labels() -> dict[str, str]:
    """Every move's board has these, and `translate` tags would add to its cost."""
    return {
        # Translators: Before a number: how many cards can move together. Up to 14 letters.
        "run": _("Cards at once"),
        "moves": _("Moves"),
        "time": pgettext("time taken", "Time"),
        "cards": _("Cards"),
    }


def base_name(position: Position) -> str:
    """Blank where no deal chooses it."""
    is_dealt = position.rules.base_rank is BaseRank.FIRST_CARD
    return rank_labels()[position.base] if is_dealt else ""


def _last_chance(game: Game) -> str:
    history, back = game.history, game.hint_back
    slip = phrases.as_misstep(history.positions[-1 - back], history.turn(-back)[0])
    when = ngettext(
        "You could still win %(count)s move ago.", "You could still win %(count)s moves ago.", back
    )
    return paragraph(when % {"count": count_in_words(back)}, slip)


def _possible_commands(game: Game) -> list[Command]:
    if game.is_over:
        return []
    possible = {
        Command.UNDO: bool(game.played),
        Command.RESTART: not is_at_start(game.played),
        Command.REDO: bool(game.undone),
        Command.HINT: True,
        Command.RESIGN: True,
    }
    return [command for command, is_possible in possible.items() if is_possible]


def _can_finish(position: Position, moves: list[Move]) -> bool:
    return any(is_home(move.target) for move in moves) and bool(finishing_turn(position))


def _mark_picked(marks: Marks, position: Position, picked: Card, moves: list[Move]) -> None:
    """Without JavaScript, the server draws the selection."""
    pile, size = position.locate(picked)
    for card in position.cards(pile)[-size:]:
        marks.add_card(card, "picked")
    marks.piles |= {move.target: "open" for move in moves if moved_card(position, move) == picked}
