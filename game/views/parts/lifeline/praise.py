"""The headline of a win's review. It says "you" only to the player."""

from enum import Enum, auto

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.words import count_in_words, isolated
from game.models import Game
from game.services.study import lifelines
from game.solver.lifeline import Lifeline
from game.views.parts.viewer import byline_of


class _Feat(Enum):
    FOUND_ONLY_WAY = auto()
    TOOK_ONLY_WAY = auto()
    ESCAPED = auto()
    AVOIDED_TRAP = auto()
    WON = auto()


def of(game: Game, lifeline: Lifeline, *, is_mine: bool) -> str:
    feat, count = _feat_in(game, lifeline)
    facts = {"count": count_in_words(count)}
    if is_mine:
        return _to_the_player(feat, count) % facts
    # Translators: Stands for a name, as the subject that opens "%(name)s brought every card home."
    name = isolated(byline_of(game).name) or _("This player")
    return _to_others(feat, count) % {**facts, "name": name}


def _feat_in(game: Game, lifeline: Lifeline) -> tuple[_Feat, int]:
    """Not for turns that the game was begun with, nor for finding what a hint may have shown."""
    head_start = game.head_start if lifelines.count_tries(game) == 1 else 0
    forks = [fork for turn, fork in lifeline.forks.items() if turn > head_start]
    if only_ways := sum(fork.is_only_way for fork in forks):
        return _Feat.TOOK_ONLY_WAY if game.is_helped else _Feat.FOUND_ONLY_WAY, only_ways
    own_forks = [] if game.is_helped else forks
    if escapes := sum(fork.is_escape for fork in own_forks):
        return _Feat.ESCAPED, escapes
    if traps := sum(fork.losing > 0 for fork in own_forks):
        return _Feat.AVOIDED_TRAP, traps
    return _Feat.WON, 1


def _to_the_player(feat: _Feat, count: int) -> str:
    match feat, count:
        case _Feat.FOUND_ONLY_WAY, 1:
            # Translators: At one turn, every other move would have lost the game.
            return _("You found the only way through.")
        case _Feat.FOUND_ONLY_WAY, 2:
            return _("You found the only way through twice.")
        case _Feat.FOUND_ONLY_WAY, _:
            return ngettext(
                "You found the only way through %(count)s time.",
                "You found the only way through %(count)s times.",
                count,
            )
        case _Feat.TOOK_ONLY_WAY, 1:
            # Translators: Not "found", since a hint may have shown it.
            return _("You took the only way through.")
        case _Feat.TOOK_ONLY_WAY, 2:
            return _("You took the only way through twice.")
        case _Feat.TOOK_ONLY_WAY, _:
            return ngettext(
                "You took the only way through %(count)s time.",
                "You took the only way through %(count)s times.",
                count,
            )
        case _Feat.ESCAPED, 1:
            # Translators: At one turn, most other moves would have lost the game.
            return _("You made a narrow escape.")
        case _Feat.ESCAPED, _:
            return ngettext(
                "You made %(count)s narrow escape.", "You made %(count)s narrow escapes.", count
            )
        case _Feat.AVOIDED_TRAP, 1:
            # Translators: A trap is a move that would have lost the game.
            return _("You steered past a trap.")
        case _Feat.AVOIDED_TRAP, _:
            return ngettext(
                "You steered past %(count)s trap.", "You steered past %(count)s traps.", count
            )
        case _:
            return _("You brought every card home.")


def _to_others(feat: _Feat, count: int) -> str:
    match feat, count:
        case _Feat.FOUND_ONLY_WAY, 1:
            # Translators: name is a player's, or "This player".
            return _("%(name)s found the only way through.")
        case _Feat.FOUND_ONLY_WAY, 2:
            # Translators: name is a player's, or "This player".
            return _("%(name)s found the only way through twice.")
        case _Feat.FOUND_ONLY_WAY, _:
            return ngettext(
                # Translators: name is a player's, or "This player".
                "%(name)s found the only way through %(count)s time.",
                "%(name)s found the only way through %(count)s times.",
                count,
            )
        case _Feat.TOOK_ONLY_WAY, 1:
            # Translators: name is a player's, or "This player".
            return _("%(name)s took the only way through.")
        case _Feat.TOOK_ONLY_WAY, 2:
            # Translators: name is a player's, or "This player".
            return _("%(name)s took the only way through twice.")
        case _Feat.TOOK_ONLY_WAY, _:
            return ngettext(
                # Translators: name is a player's, or "This player".
                "%(name)s took the only way through %(count)s time.",
                "%(name)s took the only way through %(count)s times.",
                count,
            )
        case _Feat.ESCAPED, 1:
            # Translators: name is a player's, or "This player".
            return _("%(name)s made a narrow escape.")
        case _Feat.ESCAPED, _:
            return ngettext(
                # Translators: name is a player's, or "This player".
                "%(name)s made %(count)s narrow escape.",
                "%(name)s made %(count)s narrow escapes.",
                count,
            )
        case _Feat.AVOIDED_TRAP, 1:
            # Translators: name is a player's, or "This player".
            return _("%(name)s steered past a trap.")
        case _Feat.AVOIDED_TRAP, _:
            return ngettext(
                # Translators: name is a player's, or "This player".
                "%(name)s steered past %(count)s trap.",
                "%(name)s steered past %(count)s traps.",
                count,
            )
        case _:
            # Translators: name is a player's, or "This player".
            return _("%(name)s brought every card home.")
