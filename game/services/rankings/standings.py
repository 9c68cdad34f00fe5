"""Keeping every player's places on the leaderboards true to their games."""

from datetime import UTC, date, datetime, time

from django.db import transaction
from django.db.models import Max, QuerySet
from django.db.models.functions import TruncMonth

from game.models import Game, Player, Standing
from game.services import leaderboards
from game.services.leaderboards import Places
from game.services.mode import RankedMode, ranked_mode_of, registry
from game.services.rankings import champions, seasons


def settle(game: Game) -> None:
    """Take in a change to a ranked game. Call it in the transaction that stores the change."""
    assert game.player_id
    player = _lock(game.player_id)
    places = ranked_mode_of(game).settle(game)
    if game.result == Game.Result.WON:
        places |= _place_in_month(player.pk, game.rules_key, game.played_at)
    _place(player, places, game.played_at.date())


def note_activity(player_id: int, day: date) -> None:
    Standing.objects.filter(player_id=player_id, active_on__lt=day).update(active_on=day)


@transaction.atomic
def rebuild(player_id: int) -> None:
    """Make the player's streaks and standings anew from their games."""
    player = _lock(player_id)
    champions.crown_all(player_id)  # from the standings as they were at the close
    player.standings.all().delete()
    places: Places = {}
    for mode in registry().values():
        if isinstance(mode, RankedMode):
            places |= mode.rebuild(player)
    months = ranked_wins(player_id).values_list("rules_key", TruncMonth("played_at")).distinct()
    for rules_key, month in months:
        places |= _place_in_month(player_id, rules_key, month)
    if last_played := player.games.aggregate(last=Max("played_at"))["last"]:
        _place(player, places, last_played.date())


@transaction.atomic
def set_hidden(player_id: int, is_hidden: bool) -> None:
    """Take a player off every ranking, or put them back where their games place them."""
    Player.objects.filter(pk=player_id).update(is_hidden=is_hidden)
    rebuild(player_id)


def ranked_wins(player_id: int | None) -> QuerySet[Game]:
    """Those that count, without their moves."""
    wins = Game.objects.filter(player=player_id, result=Game.Result.WON, is_hidden=False)
    return wins.defer("played", "undone", "plan")


def _lock(player_id: int) -> Player:
    """One writer of a player's standings at a time. On SQLite there is only ever one."""
    return Player.objects.select_for_update(no_key=True).get(pk=player_id)


def _place_in_month(player_id: int, rules_key: str, moment: datetime) -> Places:
    first = datetime(moment.year, moment.month, 1, tzinfo=UTC)
    following = datetime.combine(seasons.after(first), time(), UTC)
    wins = ranked_wins(player_id).filter(
        rules_key=rules_key, finished_at__gte=first, finished_at__lt=following
    )
    return {leaderboards.month(rules_key, first): leaderboards.value_of_wins(wins.count())}


def _place(player: Player, places: Places, active_on: date) -> None:
    player.standings.filter(board__in=[leaderboard.key for leaderboard in places]).delete()
    if player.is_public:
        Standing.objects.bulk_create(
            Standing(
                player=player,
                board=leaderboard.key,
                value=value,
                active_on=active_on if leaderboard.leaves_out_idle else None,
            )
            for leaderboard, value in places.items()
            if value is not None
        )
