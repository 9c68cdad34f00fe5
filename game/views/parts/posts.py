"""A post to a board: read it, hand it to the service, reply."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from game import proof_queue
from game.engine.cards import BY_CODE
from game.engine.long_runs import way_round
from game.engine.moves import Move, move_of_card
from game.engine.piles import Pile, is_home
from game.engine.position import Position
from game.models import Game
from game.notation.errors import Unreadable, quoted
from game.notation.moves import read_move, spell
from game.services.commands import Command
from game.services.errors import Refused, Stale, Unconfirmed
from game.services.play import access, games, judging, late_costs, stakes
from game.services.play.judging import Play
from game.services.study import coach
from game.views.parts import board, my_game, visitor
from game.views.parts.board import Notice
from game.views.parts.parsing import whole_number
from game.views.parts.request import Request

MOST_PLAYS = 100  # in one post
AGREED = "!"  # after a command among `plays`: its cost is agreed to


def respond(request: Request, game: Game) -> HttpResponse:
    if not game.pk:
        game.code = _code_of_new(request, game)
    try:
        if "agreed" in request.POST:
            late_costs.charge(game, _read_agreed(request.POST))
            return reply(request, game, Notice(), 200)
        if (picked := _only_picks(request.POST, game)) is not None:
            return redirect(game.get_absolute_url() + (f"?picked={picked}" if picked else ""))
        plays = _read_plays(request, game)
    except Unreadable as error:
        return reply(request, game, Notice(alert=str(error)), 422)
    try:
        _perform(game, plays)
    except Refused as refusal:
        way = _way_round(game, _stopped_at(game, plays))
        return reply(request, game, Notice(alert=str(refusal), way_round=way), 422)
    except Unconfirmed as cost:
        asking = _stopped_at(game, plays).text
        if not request.htmx:
            return redirect(f"{game.get_absolute_url()}?ask={asking}")
        return reply(request, game, Notice(cost=str(cost), asking=asking), 422)
    except Stale:
        stored = games.by_code(game.code) or game
        access.require_owner(game.owner, stored)  # a guest's game may have joined an account
        # A lone command is posted before its effect is seen, so a stale one has cost nothing.
        if "plays" in request.POST:
            late_costs.charge(stored, late_costs.agreed_among(plays, stored))
        return reply_stale(request, stored)
    my_game.note_play(request, game)
    if _wants_coach(request, plays[-1]):
        coach.watch(game)
    return reply(request, game, Notice(is_played=True), 200)


def _wants_coach(request: Request, last: Play) -> bool:
    """Not for plays that arrive long after: they had no help, and nobody is there to warn."""
    is_live = last.action is not Command.HINT and last.waited_ms < judging.LONGEST_POST_MS
    return is_live and visitor.preferences_of(request).coach


def require_own_plays(request: Request, meant: Game, latest: Game | None) -> None:
    """For an address that is everyone's, since plays can wait for longer than a sign-in lasts.

    `meant` is the visitor's game that would follow the one that the post names as `after`.
    """
    own = [meant.code, (latest or meant).code]
    if not latest or (latest.is_over and latest.code == request.POST.get("after")):
        own.append(_code_of_new(request, meant))
    if "plays" in request.POST and request.POST.get("game") not in own:
        raise PermissionDenied(_("Those moves were made before you signed in or out."))


def _code_of_new(request: Request, game: Game) -> str:
    """A game begun as a guest keeps that code, by which its waiting plays know it."""
    if guest := visitor.former_guest(request):
        begun = games.unstarted(guest, game.deal, game.mode, request.POST.get("after", ""))
        if begun.code == request.POST.get("game"):
            return begun.code
    return game.code


def _perform(game: Game, plays: list[Play]) -> None:
    if len(plays) == 1:  # which may be a hint
        judging.perform(game, plays[0])
    else:
        judging.perform_all(game, plays)


def _stopped_at(game: Game, plays: list[Play]) -> Play:
    return plays[game.version - plays[0].version]


def _way_round(game: Game, refused: Play) -> tuple[str, ...]:
    if game.is_over or not isinstance(refused.action, Move):
        return ()
    moves = way_round(game.position, refused.action, automatic=refused.automatic_moves)
    return tuple(map(spell, moves))


def reply_stale(request: Request, game: Game) -> HttpResponse:
    try:
        is_repeat = _read_plays(request, game)[-1].is_repeat_in(game)
    except Unreadable:
        is_repeat = False
    alert = (
        _("That was already played.")
        if is_repeat
        else _("This game had moved on, perhaps in another tab. Here it is as it stands.")
    )
    return reply(request, game, Notice(alert=alert, is_repeat=is_repeat), 409)


def reply(request: Request, game: Game, notice: Notice, status: int) -> HttpResponse:
    if game.pk:
        proof_queue.note_win(game)
    if request.htmx:
        return board.show(request, game, notice, status=status, after=request.POST.get("after", ""))
    if notice.alert:
        # The table draws the offer of a way round from the message's tags.
        messages.error(request, notice.alert, extra_tags=" ".join(notice.way_round))
    return redirect(game)


def _read_plays(request: Request, game: Game) -> list[Play]:
    form = request.POST
    version = whole_number(form.get("version", ""))
    if version is None:
        raise Unreadable(_("The request didn't say which version of the board it was made on."))
    # A play that waited is judged under the setting that it was made with.
    automatic = form.get("automatic") == "yes"
    if "automatic" not in form:
        automatic = visitor.preferences_of(request).automatic_moves
    clock = whole_number(form.get("clock", ""))
    return [
        Play(
            action,
            version + index,
            confirmed=confirmed,
            automatic_moves=automatic,
            clock_ms=clock,
            age_ms=max(clock or 0, whole_number(form.get("age", "")) or 0),
            waited_ms=whole_number(form.get("waited", "")) or 0,
        )
        for index, (action, confirmed) in enumerate(_read_actions(form, game))
    ]


def _read_agreed(form: QueryDict) -> list[Command]:
    words = str(form["agreed"]).split()
    if not words or any(word not in stakes.AGREEABLE for word in words):
        # Translators: For a program's author. The commands stay English: "undo, restart".
        problem = _("What was agreed to must be among: %(commands)s.")
        raise Unreadable(problem % {"commands": ", ".join(stakes.AGREEABLE)})
    if any(name in form for name in ("plays", "move", "command")):
        raise Unreadable(_("Send what was agreed to by itself, not with plays."))
    return [Command(word) for word in words]


def _read_actions(form: QueryDict, game: Game) -> list[tuple[Move | Command, bool]]:
    """Each with whether its cost is agreed to."""
    if "plays" not in form:
        # A button has one name and value, so the one that agrees to a cost sends `confirmed`.
        confirmed = form.get("confirm") == "yes" or bool(form.get("confirmed"))
        return [(_read_action(form, game), confirmed)]
    if form.get("move") or form.get("command"):
        raise Unreadable(_("Send a list of plays, or one move or command, not both."))
    words = str(form["plays"]).split()
    if not 1 <= len(words) <= MOST_PLAYS:
        raise Unreadable(_("Send from 1 to %(most)s plays at a time.") % {"most": MOST_PLAYS})
    return [(_read_word(word.removesuffix(AGREED)), word.endswith(AGREED)) for word in words]


def _read_word(word: str) -> Move | Command:
    return Command(word) if word in list(Command) else read_move(word)


def _read_action(form: QueryDict, game: Game) -> Move | Command:
    if command := form.get("confirmed") or form.get("command"):
        if form.get("move"):
            raise Unreadable(_("Send a move or a command, not both."))
        try:
            return Command(command)
        except ValueError:
            raise Unreadable(
                _("%(quoted)s isn't a command. Use one of: %(commands)s.")
                % {"quoted": quoted(command), "commands": ", ".join(Command)}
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
        raise Unreadable(_("%(quoted)s isn't a card or a pile.") % {"quoted": quoted(pick)})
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
