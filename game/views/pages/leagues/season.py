"""A league's season as one of its members sees it, in a fixed number of queries.

The table, the grid and the streaks show one page of members, so a large league costs little more.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo
from typing import NamedTuple

from django.db.models import DateField, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Cast
from django.utils import timezone

from game.engine.rules import Rules
from game.models import Game, League, Owner, Player, Standing, Streak
from game.models.daily import first_open_day
from game.modes.daily import challenges
from game.modes.daily.calendar import WEEKDAYS
from game.services.leagues import circles
from game.services.rankings import listing, seasons, totals
from game.views.parts.visitor import zone_set_by

DAY = timedelta(days=1)
PAGE_SIZE = 40  # most offices fit on one
VEILED = "?"


class Square(NamedTuple):
    """A member's day. Its state is "no-undo", "won", "lost", "played" if veiled, or blank."""

    state: str = ""
    moves: int = 0


class Line(NamedTuple):
    name: str
    is_mine: bool
    squares: list[Square]
    days_in_a_row: int
    win_streak: int


@dataclass(frozen=True)
class Season:
    today: date
    size: int
    played_today: list[str]
    have_i_played: bool
    ranking: listing.Ranking
    is_veiled: bool  # whether any of the table's figures are held back
    days: list[date]  # the latest first
    lines: list[Line]

    @property
    def closes(self) -> datetime:
        return seasons.closes_at(self.today)

    @property
    def columns(self) -> list[tuple[date, str]]:
        return [(day, str(WEEKDAYS[day.weekday()])) for day in self.days]

    @property
    def streaks(self) -> list[Line]:
        going = [line for line in self.lines if line.days_in_a_row or line.win_streak]
        return sorted(going, key=lambda line: (-line.days_in_a_row, -line.win_streak))


def finished_dailies() -> QuerySet[Game]:
    """A hint ends an attempt as far as any ranking goes."""
    is_over = ~Q(status=Game.Status.PLAYING) | Q(result=Game.Result.LOST)
    return Game.objects.filter(is_over, day__isnull=False)


def of(league: League, me: Player, zone: tzinfo, rules: Rules, page: int) -> Season:
    today = challenges.today_for(Owner(me.pk), zone)
    shown = circles.shown_in(league).order_by("name_key")
    names = dict(shown.values_list("pk", "username")) | {me.pk: me.username}
    board = replace(seasons.season(today), winless=totals.WINLESS)
    entries = _entries(board.key, [pk for pk in names if pk != me.pk or me.is_public])
    ranking = listing.ranking_of(board, entries, me.pk, page, PAGE_SIZE)
    on_page = [pk for _, pk in entries[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]]
    if on_page and me.pk not in on_page:
        on_page.append(me.pk)

    veiled_days = _veiled_days(me, today)
    lately = finished_dailies().filter(player__in=names, day__in={today, *veiled_days})
    finished = list(lately.order_by("pk").values_list("player", "day", "result"))
    played = {player: names[player] for player, day, _ in finished if day == today}
    spoilers = {
        names[player]
        for player, day, result in finished
        if day in veiled_days and day.month == today.month and result == Game.Result.WON
    }

    days = [today - DAY * ago for ago in range(today.day)]
    squares = _squares(on_page, today, veiled_days)
    lines = [
        Line(names[pk], pk == me.pk, [squares.get((pk, day), Square()) for day in days], *streaks)
        for pk, streaks in _streaks(on_page, zone, rules).items()
    ]
    return Season(
        today=today,
        size=len(names),
        played_today=list(played.values()),
        have_i_played=today not in veiled_days and me.pk in played,
        ranking=_veiled(ranking, spoilers),
        is_veiled=bool(spoilers),
        days=days,
        lines=lines,
    )


def _entries(board_key: str, player_ids: Collection[int]) -> list[listing.Entry]:
    """One for each, with those who have no win last. Ties stay in the order given."""
    theirs = Standing.objects.filter(board=board_key, player__in=player_ids)
    values = dict(theirs.values_list("player", "value"))
    entries = [(values.get(pk, totals.WINLESS), pk) for pk in player_ids]
    return sorted(entries, key=lambda entry: entry[0])


def _veiled_days(me: Player, today: date) -> set[date]:
    """The open days that the viewer has yet to finish. Members to the east may be days ahead."""
    first = first_open_day(timezone.now())
    mine = me.games.filter(day__gte=first).values_list("day", "status", "result")
    finished = {
        day
        for day, status, result in mine
        if status != Game.Status.PLAYING or result == Game.Result.LOST
    }
    under_way = {day for day, _, result in mine if day and result == Game.Result.OPEN}
    return ({today, today + DAY, today + 2 * DAY} - finished) | under_way


def _veiled(ranking: listing.Ranking, names: Collection[str]) -> listing.Ranking:
    """A day's moves and undos could be worked out from the totals, so only the wins show."""

    def veil(row: listing.Row) -> listing.Row:
        wins, *rest = row.figures
        return replace(row, figures=(wins, *[VEILED] * len(rest))) if row.name in names else row

    return replace(
        ranking,
        rows=[veil(row) for row in ranking.rows],
        around_me=[veil(row) for row in ranking.around_me],
    )


def _squares(
    player_ids: Collection[int], today: date, veiled_days: Collection[date]
) -> dict[tuple[int | None, date | None], Square]:
    ranked = Game.objects.filter(
        seasons.dailies_in(today),
        player__in=player_ids,
        result__in=(Game.Result.WON, Game.Result.LOST),
        is_hidden=False,
    )

    def square(day: date | None, result: str, is_clean: bool, moves: int) -> Square:
        if day in veiled_days:
            return Square("played")
        if result == Game.Result.LOST:
            return Square("lost")
        return Square("no-undo" if is_clean else "won", moves)

    games = ranked.values_list("player", "day", "result", "is_clean", "score")
    return {game[:2]: square(*game[1:]) for game in games}


def _streaks(player_ids: list[int], zone: tzinfo, rules: Rules) -> dict[int, tuple[int, int]]:
    """Each player's dailies in a row and win streak. Only the row itself is read."""
    wins = Game.objects.filter(
        player=OuterRef("pk"), day__isnull=False, status=Game.Status.WON
    ).order_by("-day")
    day_before = Game.objects.filter(
        player=OuterRef("player"), day=OuterRef("eve"), status=Game.Status.WON
    )
    firsts = wins.annotate(eve=Cast(F("day") - DAY, DateField())).filter(~Exists(day_before))
    streak = Streak.objects.filter(player=OuterRef("pk"), rules_key=rules.key)
    players = Player.objects.only("preferences").annotate(
        first=Subquery(firsts.values("day")[:1]),
        last=Subquery(wins.values("day")[:1]),
        win_streak=Subquery(streak.values("wins")),
    )
    found = {}
    for player in players.filter(pk__in=player_ids):
        yesterday = challenges.today(zone_set_by(player) or zone) - DAY
        is_going = player.last and player.last >= yesterday
        row = (player.last - player.first).days + 1 if is_going else 0
        found[player.pk] = row, player.win_streak or 0
    return {pk: found[pk] for pk in player_ids if pk in found}
