"""A review in a sentence or two. It says only what is proved, and "you" only to the player."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.words import counted, paragraph
from game.models import Deal, Game
from game.services.play import access
from game.services.study import best_line, lifelines, review
from game.solver.lifeline import Lifeline
from game.solver.verdict import Verdict
from game.views.parts.viewer import byline_of
from game.wording import phrases


@dataclass(frozen=True)
class Summary:
    headline: str
    slip: str  # the losing move of the line in view
    earlier_slip: str  # or that of a try before a restart
    earlier_address: str
    earlier_try: int | None  # if one is in view
    is_mine: bool
    has_solution: bool
    can_compare: bool


def address_of(game: Game, try_number: int) -> str:
    is_final = try_number == lifelines.count_tries(game)
    return reverse("review", args=[game.code]) + ("" if is_final else f"?try={try_number}")


def of(game: Game, try_number: int, lifeline: Lifeline, *, is_mine: bool) -> Summary:
    deal = review.with_par(game.deal)
    best_line.offer(game)
    is_final = try_number == lifelines.count_tries(game)
    is_won = is_final and game.position.is_won  # a lesson or a puzzle can be won with cards left
    who = "You" if is_mine else byline_of(game).name or "This player"
    slip = lifelines.latest_slip(game) if is_final else lifelines.slip_in(game, try_number)
    move = phrases.as_misstep(slip.position, slip.played) if slip else ""
    earlier = slip if slip and slip.try_number != try_number else None
    return Summary(
        headline=_praise(game, lifeline, who) if is_won else _fate(deal, lifeline, is_mine=is_mine),
        slip="" if earlier else move,
        earlier_slip=paragraph(_before_a_restart(earlier.turn), move) if earlier else "",
        earlier_address=address_of(game, earlier.try_number) if earlier else "",
        earlier_try=None if is_final else try_number,
        is_mine=is_mine,
        has_solution=deal.par is not None and access.is_on_record(game),
        can_compare=is_final and deal.par is not None and best_line.is_whole_win(game),
    )


def _before_a_restart(turn: int) -> str:
    return _("Before a restart, turn %(turn)s lost.") % {"turn": turn}


def _praise(game: Game, lifeline: Lifeline, who: str) -> str:
    """Not for turns that the game was begun with, nor for finding what a hint may have shown."""
    head_start = game.head_start if lifelines.count_tries(game) == 1 else 0
    forks = [fork for turn, fork in lifeline.forks.items() if turn > head_start]
    if only_ways := sum(fork.is_only_way for fork in forks):
        verb = "took" if game.is_helped else "found"
        return f"{who} {verb} the only way through{_times(only_ways)}."
    own_forks = [] if game.is_helped else forks
    if escapes := sum(fork.is_escape for fork in own_forks):
        amount = "a narrow escape" if escapes == 1 else counted(escapes, "narrow escape")
        return f"{who} made {amount}."
    if traps := sum(fork.losing > 0 for fork in own_forks):
        return f"{who} steered past {'a trap' if traps == 1 else counted(traps, 'trap')}."
    return f"{who} brought every card home."


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {counted(count, 'time')}")


def _fate(deal: Deal, lifeline: Lifeline, *, is_mine: bool) -> str:
    if deal.verdict == Verdict.UNWINNABLE or lifeline.first_lost == 0:
        return "It wasn't you: this deal can't be won." if is_mine else "This deal can't be won."
    if lifeline.losing_turn:
        return f"Turn {lifeline.losing_turn} lost this game."
    return {
        Verdict.WINNABLE: "It could still be won.",
        Verdict.UNWINNABLE: f"By turn {lifeline.first_lost}, the win had slipped away.",
        Verdict.UNKNOWN: "It's too deep for our solver.",
    }[lifeline.verdict_after(lifeline.turns)]
