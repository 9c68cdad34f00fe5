"""What a finished game's panel says, in any mode."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from game.engine.turns import score_of
from game.engine.words import in_digits
from game.models import Game
from game.notation.history import RESTART
from game.notation.speech import clock
from game.services.mode import mode_of, ranked_mode_of
from game.services.play import secrecy, stakes
from game.services.records import achievements, others
from game.services.study import perfect_games
from game.views.parts import par
from game.views.parts.request import Request
from game.wording.emoji_strip import emoji_strip

ACHIEVEMENTS_SHOWN = 2


def context_of(request: Request, game: Game) -> dict[str, object]:
    # The menu stands outside the board, so a reply that ends the game brings its new rows along.
    context: dict[str, object] = {"updates_menu": bool(request.htmx)}
    if mode_of(game).is_exercise:
        return context
    is_won = game.status == Game.Status.WON
    secret = secrecy.secret_of(game)
    return context | {
        "secret": secret,
        # Otherwise it comes with the review. While a deal ranks, only its winners are told.
        "par": par.for_ending(game) if secret and is_won else None,
        "can_challenge": is_won and not secret and not game.head_start,
        "others": _how_others_did(game),
        **(praise_of(request, game) if is_won else {}),
    }


def praise_of(request: Request, win: Game) -> dict[str, object]:
    """All that a late proof can change."""
    return {
        "is_perfect": perfect_games.is_perfect(win),
        "achievements": achievements.of(win)[:ACHIEVEMENTS_SHOWN],
        "share": share_text(request, win),
    }


def share_text(request: Request, win: Game) -> str:
    """It names no card and no move."""
    sharing = mode_of(win).sharing_of(win)
    figures = [_score_of(win), clock(win.milliseconds), sharing.note]
    lines = [
        sharing.headline,
        " · ".join(filter(None, figures)),
        _strip_of(win),
        request.build_absolute_uri(sharing.path),
    ]
    return "\n".join(lines)


def _score_of(win: Game) -> str:
    moves = win.score
    if not perfect_games.is_perfect(win):
        return ngettext("%(count)s move", "%(count)s moves", moves) % {"count": moves}
    # Together they would tell a friend the minimum of a deal that still ranks.
    if secrecy.secret_of(win):
        return _("🎯 A perfect game")
    return ngettext(
        "🎯 A perfect game in %(count)s move", "🎯 A perfect game in %(count)s moves", moves
    ) % {"count": moves}


def _strip_of(win: Game) -> str:
    is_clean, is_helped = win.is_clean, win.is_helped
    if not is_clean and win.result and ranked_mode_of(win).was_rehearsed(win):
        # Practice on its deal also clears `is_clean`, so only the score can tell of an undo.
        is_clean = RESTART not in win.played and win.score == sum(map(score_of, win.history.line))
        is_helped = True
    return emoji_strip(win.history.outline(), is_clean=is_clean, is_helped=is_helped)


def _how_others_did(game: Game) -> str:
    found = others.on_deal_of(game)
    winners = len(found.moves)
    if not found.finished:
        return ""
    if not winners:
        return ngettext(
            "This deal beat %(count)s other player.",
            "This deal beat %(count)s other players.",
            found.finished,
        ) % {"count": in_digits(found.finished)}
    moves = found.moves[winners // 2]
    if winners == 1:
        return ngettext(
            "Another player won it in %(count)s move.",
            "Another player won it in %(count)s moves.",
            moves,
        ) % {"count": moves}
    return ngettext(
        "Other winners typically took %(count)s move.",
        "Other winners typically took %(count)s moves.",
        moves,
    ) % {"count": moves}


def outcome_of(game: Game) -> str:
    """A label, for any list or caption."""
    if game.status == Game.Status.WON:
        note = mode_of(game).caveat_on(game)
        if not note and game.is_clean:
            note = pgettext("note on a win", "no undo")
        won = pgettext("outcome of a game", "Won")
        # Translators: Such as "Won, with help". The note has the context "note on a win".
        noted = _("%(outcome)s, %(note)s") % {"outcome": won, "note": note}
        return noted if note else won
    if game.is_over and mode_of(game).is_exercise:
        return pgettext("outcome of a game", "Not solved")
    if game.is_over:
        return pgettext("outcome of a game", "Gave up")
    if stakes.has_lapsed(game):
        return pgettext("outcome of a game", "Out of time")
    if game.result == Game.Result.LOST:
        return pgettext("outcome of a game", "Took a hint")
    return pgettext("outcome of a game", "In play")
