"""Keeping streaks and standings true to the games."""

from collections import defaultdict
from collections.abc import Mapping
from datetime import UTC, date, datetime, timedelta

from django.db import transaction
from django.db.models import Max, QuerySet

from game.models import Game, Player, Standing, Streak, Tally
from game.services.rankings import leaderboards
from game.services.rankings.leaderboards import Board


def tally_of(player_id: int | None, rules_key: str) -> Tally:
    assert player_id
    streak = Streak.objects.filter(player_id=player_id, rules_key=rules_key).first()
    return streak.tally if streak else Tally()


def settle(game: Game) -> None:
    """Take in a change to a ranked game. Call it in the transaction that stores the change."""
    assert game.player_id
    player = _lock(game.player_id)
    values: dict[Board, int | None] = {}
    if game.mode == Game.Mode.STREAK:
        tally = tally_of(player.pk, game.rules_key).after(
            game.result, game.is_clean, game.is_hidden
        )
        values |= _store_tally(player, game.rules_key, tally)
    if game.result == Game.Result.WON:
        values |= _values_of_win(player, game)
    _place(player, values, game.played_at.date())


def note_activity(player_id: int, day: date) -> None:
    Standing.objects.filter(player_id=player_id, active_on__lt=day).update(active_on=day)


def tallies_from_games(player_id: int) -> dict[str, Tally]:
    tallies: dict[str, Tally] = defaultdict(Tally)
    games = Game.objects.filter(player_id=player_id, mode=Game.Mode.STREAK).order_by("id")
    for key, *facts in games.values_list("rules_key", "result", "is_clean", "is_hidden"):
        tallies[key] = tallies[key].after(*facts)  # type: ignore[arg-type]
    return dict(tallies)


@transaction.atomic
def rebuild(player_id: int) -> None:
    """Make the player's streaks and standings anew from their games."""
    player = _lock(player_id)
    player.streaks.all().delete()
    player.standings.all().delete()
    values: dict[Board, int | None] = {}
    for rules_key, tally in tallies_from_games(player_id).items():
        values |= _store_tally(player, rules_key, tally)
    months = set()
    for game in _ranked_wins(player).defer("played", "undone", "plan"):
        month = (game.rules_key, game.played_at.year, game.played_at.month)
        if game.mode != Game.Mode.STREAK or month not in months:
            values |= _values_of_win(player, game)
        months.add(month)
    if last_played := player.games.aggregate(last=Max("played_at"))["last"]:
        _place(player, values, last_played.date())


def _lock(player_id: int) -> Player:
    """One writer of a player's standings at a time. On SQLite there is only ever one."""
    return Player.objects.select_for_update(no_key=True).get(pk=player_id)


def _ranked_wins(player: Player) -> QuerySet[Game]:
    return player.games.filter(result=Game.Result.WON, is_hidden=False)


def _store_tally(player: Player, rules_key: str, tally: Tally) -> dict[Board, int | None]:
    figures = tally._asdict()
    Streak.objects.update_or_create(player=player, rules_key=rules_key, defaults=figures)
    return {leaderboards.streak(rules_key, name): -wins or None for name, wins in figures.items()}


def _values_of_win(player: Player, game: Game) -> dict[Board, int | None]:
    first = datetime(game.played_at.year, game.played_at.month, 1, tzinfo=UTC)
    following = (first + timedelta(days=31)).replace(day=1)
    wins = _ranked_wins(player).filter(
        rules_key=game.rules_key, finished_at__gte=first, finished_at__lt=following
    )
    values: dict[Board, int | None] = {
        leaderboards.month(game.rules_key, first): -wins.count() or None
    }
    if game.day and not game.is_hidden:
        values |= leaderboards.daily_values(game)
    if game.round:
        entered = game.round.tournament_id
        won = list(_ranked_wins(player).filter(round__tournament=entered))
        values[leaderboards.tournament(entered)] = (
            leaderboards.tournament_value(won) if won else None
        )
    return values


def _place(player: Player, values: Mapping[Board, int | None], active_on: date) -> None:
    """A value of None takes the player off that board."""
    player.standings.filter(board__in=[board.key for board in values]).delete()
    if not player.is_hidden:
        Standing.objects.bulk_create(
            Standing(
                player=player,
                board=board.key,
                value=value,
                active_on=active_on if board.leaves_out_idle else None,
            )
            for board, value in values.items()
            if value is not None
        )
