"""Making a match, and its page at each stage."""

import secrets
from datetime import timedelta

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext
from django.views.decorators.http import require_POST, require_safe

from game.engine.games import THREECELL
from game.engine.rules import Rules
from game.models import League, Match, Player, Seat
from game.models.match import HOST_SEAT, MOST_SEATS
from game.modes.match import listing, making, progress, results, seating
from game.services.errors import Refused, Unconfirmed
from game.services.leagues import members
from game.services.play import access, deals
from game.services.study.lifelines import lifeline_of
from game.solver.grading import Difficulty
from game.views.parts import board, my_game, visitor
from game.views.parts.errors import NotFound
from game.views.parts.lifeline.strip import strip_of
from game.views.parts.parsing import game_named, page_number, rules_named, show_or_post
from game.views.parts.request import Request
from game.wording.difficulties import difficulty_label

PAGE = 20
LIFELINES_A_PAGE = 8


def _difficulties() -> list[tuple[str, str]]:
    levels = [(level.value, difficulty_label(level)) for level in Difficulty]
    return [("", pgettext("difficulty", "Any")), *levels]


class MatchForm(forms.Form):
    key = forms.CharField(required=False, max_length=64)  # tells a repeated post from a new one
    rules = forms.CharField(required=False)
    league = forms.ModelChoiceField(
        League.objects.none(),
        to_field_name="key",
        required=False,
        error_messages={
            "invalid_choice": gettext_lazy("Only a league's members can start a match for it.")
        },
    )
    difficulty = forms.ChoiceField(
        choices=_difficulties,
        required=False,
        error_messages={
            "invalid_choice": gettext_lazy("Choose easy, medium or hard, or any difficulty.")
        },
    )
    live = forms.ChoiceField(
        choices=[("yes", "yes"), ("no", "no")],
        required=False,
        # Translators: Leave live=yes as it is.
        error_messages={"invalid_choice": gettext_lazy("For a race, send live=yes.")},
    )

    def offer_leagues_of(self, player: Player) -> None:
        self.fields["league"].queryset = members.leagues_of(player)  # type: ignore[attr-defined]

    def clean_rules(self) -> Rules:
        rules = rules_named(self.cleaned_data["rules"] or THREECELL.key)
        deals.require_ranking(rules)
        return rules


def match_named(code: str) -> Match:
    if found := Match.objects.select_related("deal").filter(code=code).first():
        return found
    raise NotFound(_("There is no match at this address. Ask your friend for the link again."))


def seat_in(request: Request, code: str) -> Seat:
    if seat := match_named(code).seats.owned_by(visitor.owner_of(request)).first():
        return seat
    raise PermissionDenied(_("Only this match's players can do that."))


@show_or_post
def index(request: Request) -> HttpResponse:
    owner = visitor.seated_owner(request)
    if request.method == "POST" and "beat" in request.POST:
        win = game_named(str(request.POST["beat"]))
        access.require_owner(owner, win)
        return redirect(making.challenge(win))
    form = MatchForm(request.POST if request.method == "POST" else None)
    if player := visitor.player_of(request):
        form.offer_leagues_of(player)
    if form.is_valid():
        asked = form.cleaned_data
        key, is_race = asked["key"] or secrets.token_hex(8), asked["live"] == "yes"
        return redirect(
            making.new(
                owner,
                key,
                asked["rules"],
                asked["difficulty"],
                is_race=is_race,
                league=asked["league"],
            )
        )
    page = Paginator(listing.seats_of(owner), PAGE).get_page(page_number(request))
    context = {
        "form": form,
        "key": secrets.token_hex(8),
        "rules": my_game.for_ranking(request),
        "games": deals.ranking_games(),
        "page": page,
        "entries": listing.entries(page),
    }
    return render(request, "modes/match/index.html", context, status=422 if form.errors else 200)


@show_or_post
def match(request: Request, code: str) -> HttpResponse:
    shown, owner = match_named(code), visitor.seated_owner(request)
    if request.method == "POST":
        try:
            seating.game_of(seating.join(shown, owner))
        except Refused as refusal:
            messages.error(request, str(refusal))
        return redirect(shown)
    seat = shown.seats.owned_by(owner).first()
    game = None
    if seat and seat.is_taken:
        game = seating.game_of(seat) if shown.is_race and shown.has_begun else seat.game
    wants_board = not shown.is_closed and "results" not in request.GET
    if game and wants_board and not game.is_over and access.owns(owner, game):
        return board.show(request, game)
    if seat and seat.number == HOST_SEAT and shown.is_gathering:
        seating.note_host(shown)
        shown.refresh_from_db()
    context = _context(shown, seat, request.GET.get("ask", ""))
    return render(request, "modes/match/page.html", context)


def _context(match: Match, me: Seat | None, asked: str) -> dict[str, object]:
    seats = list(results.with_games(match.seats.all()))
    is_seated = bool(me and me.is_taken)
    is_in_play = bool(me and me.is_taken and (match.is_race or me.game_id))
    has_room = me is not None or len(seats) < MOST_SEATS
    host = next((seat for seat in seats if seat.number == HOST_SEAT), None)
    standings = results.results_of(match, seats)
    starts_in = match.starts_at - timezone.now() if match.starts_at else timedelta()
    can_join = match.takes_players and has_room and not is_in_play
    now = progress.read(match)
    winners = [result.seat for result in standings if result.is_first]
    may_start = me and match.is_gathering and seating.may_start(match, me)
    may_close = me and seating.may_close(match, seats, me)
    questions = {"start": may_start and now.is_short, "close": may_close}
    # A replay would make their own win a helped one.
    is_yet_to_finish = can_join or bool(me and me.game and not me.game.is_over)
    rematch = Match.objects.filter(code=making.rematch_code(match)).first()
    return {
        "match": match,
        "asking": asked if questions.get(asked) else "",
        "target": results.target_of(match),
        "me": me,
        "host": host,
        "is_seated": is_seated,
        "can_join": can_join,
        "can_invite": is_seated and match.takes_players and len(seats) < MOST_SEATS,
        "may_start": may_start,
        "may_close": may_close,
        "starts_in_ms": starts_in // timedelta(milliseconds=1),
        "now": now,
        "results": standings,
        "winners": winners,
        "has_a_leader": winners and (match.is_lead_final or (now.finished > 1 and not can_join)),
        "was_played": any(seat.game for seat in seats),
        "can_watch": match.is_closed
        or (match.kind == Match.Kind.CHALLENGE and not is_yet_to_finish),
        "tally": results.tally_of(match) if match.number > 1 else [],
        "rematch": rematch,
        "rematch_host": rematch and rematch.seats.filter(number=HOST_SEAT).first(),
        "can_rematch": me and deals.can_rank(match.deal.rules),
    }


def _ask(match: Match, question: str) -> HttpResponse:
    return redirect(f"{match.get_absolute_url()}?results&ask={question}")


@require_POST
def go(request: Request, code: str) -> HttpResponse:
    """The page's button sends `ask`. A script that posts the bare form is never asked."""
    seat = seat_in(request, code)
    if "ask" in request.POST and progress.read(seat.match).is_short:
        return _ask(seat.match, "start")
    seating.start_race(seat.match, seat)
    return redirect(seat.match)


@require_POST
def close(request: Request, code: str) -> HttpResponse:
    seat = seat_in(request, code)
    try:
        seating.close(seat.match, seat, is_confirmed=request.POST.get("confirm") == "yes")
    except Unconfirmed:
        return _ask(seat.match, "close")
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect(seat.match)


@require_POST
def rematch(request: Request, code: str) -> HttpResponse:
    seat = seat_in(request, code)
    following = making.rematch(seat.match, seat)
    try:
        seating.join(following, seat.owner)
    except Refused as refusal:
        messages.info(request, str(refusal))
    return redirect(following)


@require_safe
def lifelines(request: Request, code: str) -> HttpResponse:
    shown = match_named(code)
    access.require_open_deal(shown.deal)
    seats = shown.seats.select_related("player", "game__deal")
    finished = [result for result in results.results_of(shown, seats) if result.seat.finish_order]
    page = Paginator(finished, LIFELINES_A_PAGE).get_page(page_number(request))
    lines = [(result, lifeline_of(result.seat.game)) for result in page if result.seat.game]
    longest = max((lifeline.turns for _, lifeline in lines), default=0)
    context = {
        "match": shown,
        "page": page,
        "strips": [(result, strip_of(lifeline, longest)) for result, lifeline in lines],
    }
    return render(request, "modes/match/lifelines.html", context)
