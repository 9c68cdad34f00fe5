"""A day's two leaderboards, and a month's."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from datetime import date
from functools import partial

from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from game.models import Game
from game.models.daily import closing_time
from game.modes.daily import KEY
from game.notation.speech import clock
from game.services.leaderboards import MOVES, NO_UNDO, Column, Leaderboard, ReplayLink
from game.services.rankings import seasons
from game.services.study import perfect_games

_NOT_CLEAN = 10**9  # above any score, so every clean win comes first
_SCORE_COLUMNS = (
    Column(NO_UNDO, lambda value: _("Yes") if value < _NOT_CLEAN else _("No")),
    Column(MOVES, lambda value: str(value % _NOT_CLEAN)),
)


def daily_score(day: date) -> Leaderboard:
    def describe(value: int) -> str:
        if value >= _NOT_CLEAN:
            return str(value - _NOT_CLEAN)
        # Translators: score is a number of moves.
        return _("%(score)s · no undo") % {"score": value}

    return Leaderboard(
        f"daily:{day}:score",
        _("Fewest moves"),
        MOVES,
        describe,
        parts=_SCORE_COLUMNS,
        replays=partial(_replays, day),
        perfect_games=partial(_perfect_games, Q(day=day)),
    )


def daily_time(day: date) -> Leaderboard:
    return Leaderboard(
        f"daily:{day}:time",
        _("Fastest"),
        # Translators: How long a game took. At most about 8 letters.
        pgettext("column of a ranking", "Time"),
        lambda seconds: clock(seconds * 1000),
        replays=partial(_replays, day),
        perfect_games=partial(_perfect_games, Q(day=day)),
    )


def season(month: date) -> Leaderboard:
    """With the marks for its perfect games."""
    marks = partial(_perfect_games, seasons.dailies_in(month))
    return replace(seasons.season(month), perfect_games=marks)


def _replays(day: date, player_ids: Collection[int]) -> list[ReplayLink]:
    if timezone.now() < closing_time(day):
        return []
    wins = Game.objects.filter(player__in=player_ids, mode=KEY, day=day, result=Game.Result.WON)
    return [ReplayLink(*win) for win in wins.values_list("player", "code")]


def _perfect_games(
    days: Q, viewer_id: int | None, player_ids: Collection[int]
) -> Counter[int | None]:
    return perfect_games.count_ranked(Game.objects.filter(days, mode=KEY), viewer_id, player_ids)


def daily_values(game: Game) -> dict[Leaderboard, int]:
    """Where a won attempt stands, by score and then by time."""
    assert game.day
    return {
        daily_score(game.day): game.score if game.is_clean else game.score + _NOT_CLEAN,
        daily_time(game.day): game.milliseconds // 1000,
    }
