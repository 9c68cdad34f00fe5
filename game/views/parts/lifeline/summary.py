"""A review in a sentence or two. It says only what is proved, and "you" only to the player."""

from dataclasses import dataclass

from django.urls import reverse
from django.utils.translation import gettext as _

from game.engine.words import paragraph
from game.models import Deal, Game
from game.services.play import access
from game.services.study import best_line, lifelines, review
from game.solver.lifeline import Lifeline
from game.solver.verdict import Verdict
from game.views.parts.lifeline import praise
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
    slip = lifelines.latest_slip(game) if is_final else lifelines.slip_in(game, try_number)
    move = phrases.as_misstep(slip.position, slip.played) if slip else ""
    earlier = slip if slip and slip.try_number != try_number else None
    if is_won:
        headline = praise.of(game, lifeline, is_mine=is_mine)
    else:
        headline = _fate(deal, lifeline, is_mine=is_mine)
    return Summary(
        headline=headline,
        slip="" if earlier else move,
        earlier_slip=paragraph(_before_a_restart(earlier.turn), move) if earlier else "",
        earlier_address=address_of(game, earlier.try_number) if earlier else "",
        earlier_try=None if is_final else try_number,
        is_mine=is_mine,
        has_solution=deal.par is not None and access.is_on_record(game),
        can_compare=is_final and deal.par is not None and best_line.is_whole_win(game),
    )


def _before_a_restart(turn: int) -> str:
    # Translators: That turn lost the game, in a try before the player restarted.
    return _("Before a restart, turn %(turn)s lost.") % {"turn": turn}


def _fate(deal: Deal, lifeline: Lifeline, *, is_mine: bool) -> str:
    if deal.verdict == Verdict.UNWINNABLE or lifeline.first_lost == 0:
        if is_mine:
            return _("It wasn't you: this deal can't be won.")
        return _("This deal can't be won.")
    if lifeline.losing_turn:
        return _("Turn %(turn)s lost this game.") % {"turn": lifeline.losing_turn}
    match lifeline.verdict_after(lifeline.turns):
        case Verdict.WINNABLE:
            # Translators: "It" is the game, when the player stopped.
            return _("It could still be won.")
        case Verdict.UNWINNABLE:
            return _("By turn %(turn)s, the win had slipped away.") % {"turn": lifeline.first_lost}
        case Verdict.UNKNOWN:
            # Translators: "It" is the game, which has too many possibilities to search.
            return _("It's too deep for our solver.")
