"""How a game compares with its deal's shortest win. "Perfect" is said only of what is proved."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from game import proof_queue
from game.engine.turns import position_after, score_of
from game.engine.words import paragraph
from game.models import Deal, Game
from game.services.study import best_line, detours, perfect_games
from game.wording import phrases


@dataclass(frozen=True)
class Par:
    words: str  # blank until a win is known
    is_pending: bool  # a task will soon have more to say
    detour: str = ""
    detour_turn: int | None = None


def in_words(deal: Deal) -> str:
    if deal.par is None:
        return ""
    if deal.minimum is None:
        # Translators: The shortest win that anyone has found takes this many moves.
        return _("Best known is %(moves)s.") % {"moves": deal.par}
    # Translators: The shortest win possible takes this many moves.
    return _("Perfect is %(moves)s.") % {"moves": deal.par}


def for_ending(game: Game) -> Par:
    is_pending = best_line.is_whole_win(game) and proof_queue.awaits_proof(game)
    if not is_pending and game.deal.minimum is None:
        game.deal.refresh_from_db()  # the proof may have ended since the game was read
    return Par(in_words(game.deal) if is_pending else _against(game), is_pending)


def for_review(game: Game) -> Par:
    brief = for_ending(game)
    is_pending = detours.has_one(game) and proof_queue.awaits_detour(game)
    detour = detours.stored(game)
    if not (detour and detour.turn):
        return Par(brief.words, brief.is_pending or is_pending)
    # Translators: "It" is the perfect game: a win in the fewest moves possible.
    when = _("It slipped away at turn %(turn)s.") % {"turn": detour.turn}
    words = paragraph(when, misstep_at(game, detour.turn))
    return Par(brief.words, is_pending=False, detour=words, detour_turn=detour.turn)


def misstep_at(game: Game, turn: int) -> str:
    *before, last = game.history.line[:turn]
    return phrases.as_misstep(position_after(game.deal.position, before), last[0])


def _against(game: Game) -> str:
    deal = game.deal
    if deal.par is None or not best_line.is_whole_win(game) or game.is_helped or game.head_start:
        return in_words(deal)
    if perfect_games.is_perfect(game):
        return paragraph(in_words(deal), _("Nobody can do better!"))
    if game.score == deal.par and deal.minimum is None:
        return paragraph(in_words(deal), _("No shorter win has been found!"))
    if game.score > score_of(best_line.moves_of(game)) == deal.minimum:
        return paragraph(in_words(deal), _("Only the moves taken back were extra."))
    return in_words(deal)
