"""The daily's cards on the hub."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta, tzinfo

from django.utils import timezone

from game.models import Deal, Game, Owner
from game.models.daily import closing_time
from game.modes.daily import calendar, challenges, leaderboards, season_news
from game.services.leaderboards import Circle
from game.services.rankings import listing, seasons

TABLE_ROWS = 10
DAYS_TO_RECALL_A_SEASON = 7


@dataclass(frozen=True)
class Day:
    """How a day stands, for the visitor and for everyone or their circle."""

    date: date
    tried: list[Game]
    winners: int
    leader: listing.Row | None
    place: listing.Place | None

    @property
    def number(self) -> int:
        return challenges.number_of(self.date)

    @property
    def difficulty(self) -> str:
        return challenges.difficulty_on(self.date)

    @property
    def win(self) -> Game | None:
        return challenges.best_win(self.tried)

    @property
    def under_way(self) -> Game | None:
        return challenges.unfinished(self.tried)

    @property
    def to_review(self) -> Game | None:
        return self.win or next((game for game in self.tried if game.is_over), None)

    @property
    def closes(self) -> datetime:
        return closing_time(self.date)

    @property
    def is_closed(self) -> bool:
        return timezone.now() >= self.closes


def cards_for(owner: Owner, zone: tzinfo, circle: Circle | None) -> dict[str, object]:
    today = challenges.today_for(owner, zone)
    yesterday = _day(owner, today - timedelta(days=1), circle)
    played = challenges.days_played(owner)
    dealt = Deal.objects.filter(daily__day=yesterday.date)
    current = _day(owner, today, circle)
    return {
        "today": current,
        "season": season_news.news_of(owner.player_id, today, current.win, circle),
        "last_season": _last_season(owner, today),
        "yesterday": yesterday,
        "closed_deal": dealt.first() if yesterday.is_closed else None,
        "week": calendar.week_up_to(today, played),
        "in_a_row": challenges.days_in_a_row(played, today),
        "table": _table(owner, today, circle) if circle else None,
    }


def _last_season(owner: Owner, today: date) -> season_news.News | None:
    """Among everyone: a league's members may have changed since it crowned its champion."""
    if today.day > DAYS_TO_RECALL_A_SEASON:
        return None
    return season_news.news_of(owner.player_id, seasons.before(today))


def _table(owner: Owner, day: date, circle: Circle) -> listing.Ranking:
    leaderboard = leaderboards.daily_score(day).among(circle)
    return listing.ranking(leaderboard, owner.player_id, size=TABLE_ROWS)


def _day(owner: Owner, day: date, circle: Circle | None) -> Day:
    leaderboard = leaderboards.daily_score(day).among(circle)
    place = listing.place_of(leaderboard, owner.player_id)
    return Day(
        day,
        challenges.attempts(owner, day),
        place.size if place else listing.size_of(leaderboard),
        listing.leader_of(leaderboard),
        place,
    )
