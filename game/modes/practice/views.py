"""Choosing a deal, and playing it before and after its game exists."""

from datetime import timedelta

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from game.engine.games import THREECELL
from game.engine.rules import Rules
from game.models import Deal, Game
from game.notation.errors import Unreadable
from game.notation.numbers import read_deal_number
from game.services.mode import PRACTICE
from game.services.play import deals, games, secrecy
from game.solver.verdict import Verdict
from game.views.parts import board, my_game, newcomer, posts, visitor, watching
from game.views.parts.parsing import deal_named, rules_named, show_or_post
from game.views.parts.request import Request

STILL_IN_MIND = timedelta(minutes=10)


class DealNumberForm(forms.Form):
    number = forms.Field(required=False)  # the reader has its own words for a blank

    def clean_number(self) -> int:
        try:
            return read_deal_number(self.cleaned_data["number"] or "")
        except Unreadable as error:
            raise forms.ValidationError(str(error)) from None


@show_or_post
def deal(request: Request, rules: str, number: str) -> HttpResponse:
    return practise(request, deal_named(rules, number))


@require_safe
def choose_deal(request: Request) -> HttpResponse:
    rules = rules_named(request.GET.get("rules", my_game.of(request).key))
    form = DealNumberForm(request.GET if "number" in request.GET else None)
    if form.is_valid():
        return redirect("deal", rules.key, form.cleaned_data["number"])
    context = {"rules": rules, "deal_form": form}
    return render(
        request, "modes/practice/choose_deal.html", context, status=422 if form.errors else 200
    )


@require_safe
def table(request: Request, rules: str) -> HttpResponse:
    """An address to bookmark."""
    chosen = rules_named(rules)
    if game := games.open_practice(visitor.seated_owner(request), chosen.key):
        my_game.offer(request, game)
        return board.show(request, game, patience=0)
    return show_fresh_deal(request, chosen)


@require_POST
def switch_game(request: Request) -> HttpResponse:
    rules = rules_named(request.POST.get("rules", my_game.of(request).key))
    my_game.choose(request, rules)
    return redirect("deals-of", rules.key)


def show_fresh_deal(request: Request, rules: Rules) -> HttpResponse:
    """It never waits for the solver."""
    owner, offered = visitor.owner_of(request), my_game.offered_number(request, rules)
    deal = deals.numbered(rules, offered) if offered else None
    if deal is None or games.latest_on(owner, deal, PRACTICE):
        deal = _offer_deal(request, rules, at_once=True)
    offers_guide = rules is THREECELL and newcomer.is_offered_guide(request)
    return practise(request, deal, offers_guide=offers_guide, patience=0)


def _offer_deal(request: Request, rules: Rules, *, at_once: bool = False) -> Deal:
    number = deals.fresh_number(rules, newcomer.difficulty_for(request), at_once=at_once)
    deal = deals.numbered(rules, number)
    my_game.offer(request, games.unstarted(visitor.owner_of(request), deal, PRACTICE))
    return deal


def start(request: Request, rules: Rules, number: str = "") -> HttpResponse:
    """Set the visitor's games aside, and lead to a new deal: that number, or else any."""
    owner = visitor.owner_of(request)
    deal = deal_named(rules.key, number) if number else _offer_deal(request, rules)
    if number:
        deals.assess(deal, board.VERDICT_PATIENCE)
    last = games.last_unfinished(owner)
    if number and deal.verdict == Verdict.UNWINNABLE:
        # Translators: The number is a deal's. "New game" is a button.
        words = _("Nobody can win #%(number)s. Try it for fun, or press New game for the next.")
        messages.info(request, words % {"number": deal.number})
    elif last and (not last.set_aside or _is_still_in_mind(last)):
        messages.info(request, _("Your last game is kept."), extra_tags="set-aside")
    games.set_aside(owner)
    return redirect(deal)


def _is_still_in_mind(game: Game) -> bool:
    return timezone.now() - game.played_at < STILL_IN_MIND


def practise(
    request: Request,
    deal: Deal,
    *,
    offers_guide: bool = False,
    patience: float = board.VERDICT_PATIENCE,
) -> HttpResponse:
    """Show or play the visitor's open game on a deal, or else a fresh board of it."""
    owner = visitor.seated_owner(request)
    latest = games.latest_on(owner, deal, PRACTICE)
    after = latest.code if latest else ""
    fresh = games.unstarted(owner, deal, PRACTICE, after)
    # A second try at a deal that we chose is still no choice of theirs.
    is_retry = latest and not latest.is_by_number and _is_still_in_mind(latest)
    fresh.is_by_number = not (is_retry or my_game.is_on_offer(request, fresh))
    if request.method != "POST":
        if latest and not latest.is_over:
            return board.show(request, latest, patience=patience)
        notice = board.Notice(alert=cost) if (cost := secrecy.cost_of_practising(deal)) else None
        extra = {"offers_guide": offers_guide}
        return board.show(request, fresh, notice, after=after, extra=extra, patience=patience)
    meant = games.unstarted(owner, deal, PRACTICE, request.POST.get("after", ""))
    posts.require_own_plays(request, meant, latest)
    if latest and (not latest.is_over or request.POST.get("after") != after):
        return posts.reply_stale(request, latest)
    deals.assess(deal, patience=0)
    watching.store_notes(request, owner)
    return posts.respond(request, fresh)
