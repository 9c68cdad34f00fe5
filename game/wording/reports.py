"""What came of replaying a solution, in words."""

from collections.abc import Sequence
from functools import reduce

from game.engine.cards import CODES
from game.engine.given_moves import GivenMove, Space, wording_of
from game.engine.moves import Move
from game.engine.turns import score_of
from game.engine.verifying import HOMES, F, Verification
from game.engine.words import gettext as _
from game.engine.words import joiners, ngettext, paragraph, pgettext
from game.notation.moves import spell

REMARKS_SHOWN = 3
EXPANSIONS_SHOWN = 20


def is_in_progress(result: Verification, given: Sequence[GivenMove]) -> bool:
    """Every move was legal, and the game goes on."""
    return result.used == len(given) and not result.position.is_won


def outcome(result: Verification, given: Sequence[GivenMove]) -> list[str]:
    lines, left = [_ending(result, given)], len(given) - result.used
    if result.position.is_won and left:
        ignored = ngettext(
            "The game was won at move %(number)s; %(count)s more after it was ignored.",
            "The game was won at move %(number)s; %(count)s more after it were ignored.",
            left,
        )
        lines.append(ignored % {"number": result.used, "count": left})
    if result.expanded:
        lines.append(_expansions(result))
    if result.gave_up and result.position.rules.right_half:
        lines.append(
            _(
                # Translators: "Its" is the solution's. A count is how many cards move. Keep 36v3.
                "Its moves between columns can be read in more ways than we try. "
                "Give their counts, as in 36v3."
            )
        )
    elif result.gave_up:
        lines.append(
            _(
                # Translators: "Its" is the solution's. A count is how many cards move. Keep 36v3.
                "Its moves to empty columns can be read in more ways than we try. "
                "Give their counts, as in 36v3."
            )
        )
    return lines


def _ending(result: Verification, given: Sequence[GivenMove]) -> str:
    if result.position.is_won:
        score = score_of(result.moves)
        return _("This solution wins, with a score of %(score)s.") % {"score": score}
    if result.refusal:
        move = {"number": result.used + 1, "move": _as_typed(given, result.used)}
        # Translators: move is as the player typed it, such as "3a". The reason follows.
        return paragraph(_("Move %(number)s (%(move)s) is illegal.") % move, result.refusal)
    if result.used < len(given):
        return followed_as_far_as(result.used)
    remaining = 52 - sum(result.position.home)
    return ngettext(
        "Every move is legal. The game just isn't won yet, with %(count)s card to go.",
        "Every move is legal. The game just isn't won yet, with %(count)s cards to go.",
        remaining,
    ) % {"count": remaining}


def followed_as_far_as(move: int) -> str:
    return _("This solution could be followed only as far as move %(number)s.") % {"number": move}


def _expansions(result: Verification) -> str:
    numbers = _in_a_row([*map(str, result.expanded[:EXPANSIONS_SHOWN])], joiners()["comma"])
    numbers += "…" * (len(result.expanded) > EXPANSIONS_SHOWN)
    return ngettext(
        # Translators: numbers is one move's number or several: "12" or "12, 30, 41".
        "Runs that need empty columns were expanded into legal %(game)s moves, "
        "at move %(numbers)s.",
        "Runs that need empty columns were expanded into legal %(game)s moves, "
        "at move %(numbers)s.",
        len(result.expanded),
    ) % {"game": result.position.rules.name, "numbers": numbers}


def _in_a_row(items: Sequence[str], joiner: str) -> str:
    return reduce(lambda first, second: joiner % {"first": first, "second": second}, items)


def assumptions(result: Verification, given: Sequence[GivenMove]) -> list[str]:
    """How the text was taken, where its author may have meant otherwise."""
    lines, targets = [], [move.target for move in given]
    uses_h = any(target in HOMES for target in targets)
    doubted = targets[result.used if uses_h else 0 : result.used + 1]
    if result.took_f_as_home:
        # Translators: F is a letter in the moves that the player typed. Keep it.
        lines.append(_("We read F as the foundation."))
    elif result.refusal and F in doubted:
        # Translators: f and h are letters in typed moves. Keep them.
        lines.append(_("We read f as the sixth cell. If you mean the foundation, write h."))
    if remarks := wording_of(given).remarks:
        lines.append(_passed_over(remarks))
    return lines


def _passed_over(remarks: Sequence[str]) -> str:
    joiner = pgettext("list whose items have commas", "%(first)s; %(second)s")
    shown, more = _in_a_row(remarks[:REMARKS_SHOWN], joiner), len(remarks) - REMARKS_SHOWN
    if more <= 0:
        # Translators: remarks is a list of such items as: “oops” on line 2
        return _("Not read as moves: %(remarks)s.") % {"remarks": shown}
    return ngettext(
        # Translators: remarks is a list of such items as: “oops” on line 2
        "Not read as moves: %(remarks)s; and %(count)s more.",
        "Not read as moves: %(remarks)s; and %(count)s more.",
        more,
    ) % {"remarks": shown, "count": more}


def _as_typed(given: Sequence[GivenMove], index: int) -> str:
    """In words that the reader knows, which are English."""
    if typed := wording_of(given).typed[index : index + 1]:
        return typed[0]
    move = given[index]
    if isinstance(move, Move):
        return spell(move)
    target = move.target
    if isinstance(target, Space):
        return f"{CODES[move.card]} to an empty {target.value}"
    return f"{CODES[move.card]} to {target if isinstance(target, str) else CODES[target]}"
