"""A tournament's standings."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from django.utils import timezone
from django.utils.translation import gettext as _

from game.models import Game
from game.services.leaderboards import Leaderboard, ReplayLink
from game.services.rankings import totals
from game.services.study import perfect_games


def tournament(tournament_id: int) -> Leaderboard:
    return replace(
        totals.leaderboard(f"tournament:{tournament_id}", _("Ranking")),
        winless=totals.WINLESS,
        replays=partial(_replays, tournament_id),
        perfect_games=partial(_perfect_games, tournament_id),
    )


def _replays(tournament_id: int, player_ids: Collection[int]) -> list[ReplayLink]:
    attempts = Game.objects.filter(
        player__in=player_ids,
        round__tournament=tournament_id,
        round__tournament__closes_at__lte=timezone.now(),
        is_hidden=False,
    ).order_by("round__number")
    return [
        ReplayLink(player, code, deal, is_won=result == Game.Result.WON)
        for player, code, deal, result in attempts.values_list(
            "player", "code", "round__number", "result"
        )
    ]


def _perfect_games(
    tournament_id: int, viewer_id: int | None, player_ids: Collection[int]
) -> Counter[int | None]:
    attempts = Game.objects.filter(round__tournament=tournament_id)
    return perfect_games.count_ranked(attempts, viewer_id, player_ids)
