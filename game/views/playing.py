"""A post to a board: read it, hand it to the service, reply."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect

from game.engine.cards import BY_CODE
from game.engine.moves import Move, move_of_card
from game.engine.piles import Pile, is_home
from game.engine.position import Position
from game.models import Game
from game.notation.errors import Unreadable, quoted
from game.notation.moves import read_move
from game.services import games, play
from game.services.commands import Command
from game.services.errors import Refused, Stale, Unconfirmed
from game.services.play import Play
from game.views import board, visitor
from game.views.board import Notice
from game.views.parsing import is_htmx, whole_number

STALE = "This game had moved on, perhaps in another tab. Here it is as it stands."


def respond(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        if (picked := _only_picks(request.POST, game)) is not None:
            return redirect(board.address_of(game) + (f"?picked={picked}" if picked else ""))
        outcome = play.perform(game, _read_play(request, game))
    except (Unreadable, Refused) as refusal:
        return reply(request, game, Notice(alert=str(refusal)), 422)
    except Unconfirmed as cost:
        asking = request.POST["command"]
        if not is_htmx(request):
            return redirect(f"{board.address_of(game)}?ask={asking}")
        return reply(request, game, Notice(cost=str(cost), asking=asking), 422)
    except Stale:
        return reply_stale(request, games.by_code(game.code) or game)
    return reply(request, game, Notice(outcome), 200)


def reply_stale(request: HttpRequest, game: Game) -> HttpResponse:
    try:
        is_repeat = _read_play(request, game).is_repeat_in(game)
    except Unreadable:
        is_repeat = False
    alert = "That was already played." if is_repeat else STALE
    return reply(request, game, Notice(alert=alert, is_repeat=is_repeat), 409)


def reply(request: HttpRequest, game: Game, notice: Notice, status: int) -> HttpResponse:
    if is_htmx(request):
        return board.show(request, game, notice, status=status, after=request.POST.get("after", ""))
    if notice.alert:
        messages.error(request, notice.alert)
    return redirect(board.address_of(game))


def _read_play(request: HttpRequest, game: Game) -> Play:
    version = whole_number(request.POST.get("version", ""))
    if version is None:
        raise Unreadable("The request didn't say which version of the board it was made on.")
    return Play(
        _read_action(request.POST, game),
        version,
        # A button has one name and value, so the one that agrees to a cost sends `confirmed`.
        confirmed=request.POST.get("confirm") == "yes" or bool(request.POST.get("confirmed")),
        automatic_moves=visitor.preferences_of(request).automatic_moves,
        watched_ms=whole_number(request.POST.get("watched", "")),
    )


def _read_action(form: QueryDict, game: Game) -> Move | Command:
    if command := form.get("confirmed") or form.get("command"):
        if form.get("move"):
            raise Unreadable("Send a move or a command, not both.")
        try:
            return Command(command)
        except ValueError:
            raise Unreadable(
                f"{quoted(command)} isn't a command. Use one of: {', '.join(Command)}."
            ) from None
    if "pick" in form and form.get("picked") in BY_CODE:
        position = game.position
        card = BY_CODE[str(form["picked"])]
        return move_of_card(position, card, _pile_picked(str(form["pick"]), position))
    return read_move(form.get("move", ""))


def _pile_picked(pick: str, position: Position) -> Pile:
    if pick in BY_CODE:
        return position.locate(BY_CODE[pick])[0]
    if pick not in position.piles:
        raise Unreadable(f"{quoted(pick)} isn't a card or a pile.")
    return pick


def _only_picks(form: QueryDict, game: Game) -> str | None:
    """Without JavaScript, a first click selects. Gives the selection, or None for a play."""
    pick, picked = form.get("pick"), form.get("picked", "")
    if pick is None:
        return None
    position = game.position
    pile = _pile_picked(pick, position)
    if picked in BY_CODE and _pile_picked(picked, position) != pile:
        return None
    return pick if pick in BY_CODE and pick != picked and not is_home(pile) else ""
