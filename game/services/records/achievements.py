"""What a win achieved at the time that it was won."""

from collections.abc import Iterator
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from game.models import Game
from game.notation.speech import clock
from game.services.date_formats import written
from game.services.records import logbooks
from game.services.records.career import ANY_DIFFICULTY, Career
from game.services.records.milestones import FIRST_WIN, MILESTONES
from game.solver.grading import Difficulty

FEWEST_MOVES = {
    # Translators: game is a name, such as ThreeCell. before is a number of moves.
    ANY_DIFFICULTY: gettext_noop("Your fewest moves in %(game)s! The old best was %(before)s."),
    Difficulty.EASY: gettext_noop(
        "Your fewest moves in Easy %(game)s! The old best was %(before)s."
    ),
    Difficulty.MEDIUM: gettext_noop(
        "Your fewest moves in Medium %(game)s! The old best was %(before)s."
    ),
    Difficulty.HARD: gettext_noop(
        "Your fewest moves in Hard %(game)s! The old best was %(before)s."
    ),
}
FASTEST_WIN = {
    # Translators: game is a name, such as ThreeCell. before is a time, such as 4:05.
    ANY_DIFFICULTY: gettext_noop("Your fastest win in %(game)s! The old best was %(before)s."),
    Difficulty.EASY: gettext_noop(
        "Your fastest win in Easy %(game)s! The old best was %(before)s."
    ),
    Difficulty.MEDIUM: gettext_noop(
        "Your fastest win in Medium %(game)s! The old best was %(before)s."
    ),
    Difficulty.HARD: gettext_noop(
        "Your fastest win in Hard %(game)s! The old best was %(before)s."
    ),
}


class Kind(StrEnum):
    FIRST_WIN = "first-win"
    TROPHY = "trophy"
    BEST_MOVES = "best-moves"
    BEST_TIME = "best-time"
    MILESTONE = "milestone"


class Achievement(NamedTuple):
    kind: Kind
    text: str


def of(game: Game) -> list[Achievement]:
    """The best news first. Later games don't change it."""
    if game.status != Game.Status.WON:
        return []
    career = logbooks.career_of(game.owner)
    found = [*_trophies(career, game), *_bests(career, game), *_milestones(career, game)]
    return sorted(found, key=lambda achievement: list(Kind).index(achievement.kind))


def _trophies(career: Career, game: Game) -> Iterator[Achievement]:
    for month, game_id in career.trophies.items():
        if game_id == game.pk:
            # Translators: month is such as "May 2026".
            text = _("You won every daily of %(month)s. The trophy is yours!")
            name = written(date.fromisoformat(month), "month and year")
            yield Achievement(Kind.TROPHY, text % {"month": name})


def _bests(career: Career, game: Game) -> Iterator[Achievement]:
    """A best over all difficulties, or else at the deal's own."""
    rows, rules = career.figures.get(game.rules_key, {}), game.deal.rules.name
    scopes = [scope for scope in (ANY_DIFFICULTY, game.deal.difficulty) if scope in rows]
    for scope in scopes:
        if (before := rows[scope].moves.beaten_by(game.pk)) is not None:
            text = _(FEWEST_MOVES[scope]) % {"game": rules, "before": before}
            yield Achievement(Kind.BEST_MOVES, text)
            break
    for scope in scopes:
        if (before := rows[scope].time.beaten_by(game.pk)) is not None:
            text = _(FASTEST_WIN[scope]) % {"game": rules, "before": clock(before)}
            yield Achievement(Kind.BEST_TIME, text)
            break


def _milestones(career: Career, game: Game) -> Iterator[Achievement]:
    for milestone in reversed(MILESTONES):
        if career.milestones.get(milestone.key) == game.pk:
            kind = Kind.FIRST_WIN if milestone is FIRST_WIN else Kind.MILESTONE
            yield Achievement(kind, str(milestone.news))
