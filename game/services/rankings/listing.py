"""Reading a ranking, in a fixed number of queries that touch only one index."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from django.db.models import F, Func, IntegerField, Q, QuerySet, Subquery, Value
from django.utils import timezone

from game.engine.words import nth
from game.models import Player, Standing, audience
from game.services.leaderboards import Leaderboard, ReplayLink, no_perfect_games
from game.services.rankings import place_words

PAGE_SIZE = 25
NEIGHBOURS = 2
IDLE_DAYS = 30

Entry = tuple[int, int]  # a value and a player's id

_HOW_MANY = Func(template="COUNT(*)", output_field=IntegerField())  # Count would group rows


class Passed(NamedTuple):
    number: int
    nearest: str


class Winners(NamedTuple):
    """Those who share first place, and the first and last of their names."""

    number: int
    first: str
    last: str


@dataclass(frozen=True)
class Rival:
    name: str
    value: int


@dataclass(frozen=True)
class Place:
    rank: int
    size: int  # of the whole ranking
    above: Rival | None  # the nearest player with a better value
    is_joint: bool

    def __str__(self) -> str:
        return self.in_words("everyone")

    def in_words(self, among: place_words.Among) -> str:
        size = self.size if self.size > 1 else None
        return place_words.in_words(nth(self.rank), size, among, is_joint=self.is_joint)


@dataclass(frozen=True)
class Row:
    rank: int  # ties share one
    name: str
    figure: str
    is_mine: bool
    figures: tuple[str, ...] = ()  # one for each of the leaderboard's columns
    replays: tuple[ReplayLink, ...] = ()
    perfect_games: int = 0
    value: int = 0


@dataclass(frozen=True)
class Ranking:
    board: Leaderboard
    page: int
    has_next: bool
    rows: list[Row]
    around_me: list[Row]  # my rank and neighbours, where the page doesn't hold them
    my_rank: int | None
    bridge: Row | None = None  # the one player between the page and those around me
    size: int | None = None  # counted only for a player who is on it

    @property
    def am_i_winless(self) -> bool:
        mine = [row.value for row in self.rows + self.around_me if row.is_mine]
        return mine == [self.board.winless]

    @property
    def is_my_rank_joint(self) -> bool:
        return [row.rank for row in self.rows + self.around_me].count(self.my_rank or 0) > 1


def size_of(board: Leaderboard) -> int:
    return _listed(board).count()


def place_of(board: Leaderboard, player_id: int | None) -> Place | None:
    listed = _listed(board)
    mine = _entry_of(listed, player_id)
    if not mine or mine[0] == board.winless:
        return None
    value, _ = mine
    ranks, size = _ranks_and_size(listed, [value, value + 1])
    ahead = listed.filter(value__lt=value).order_by("-value", "-player_id")
    nearest = ahead.values_list("player__username", "value").first()
    is_joint = ranks[value + 1] - ranks[value] > 1
    return Place(ranks[value], size, Rival(*nearest) if nearest else None, is_joint)


def leader_of(board: Leaderboard) -> Row | None:
    """Any one of those who share first place."""
    unmarked = replace(board, perfect_games=no_perfect_games)
    leader = next(iter(ranking(unmarked, None, size=1).rows), None)
    return leader if leader and leader.value != board.winless else None


def winners_of(boards: Iterable[Leaderboard]) -> list[Winners | None]:
    """For each ranking in turn, in one query."""
    names = [Func(F("player__username"), function=end) for end in ("MIN", "MAX")]
    tops = [
        listed.filter(value=Subquery(listed.order_by("value").values("value")[:1])).values_list(
            Value(index), _HOW_MANY, *names
        )
        for index, listed in enumerate(map(_listed, boards))
    ]
    rows = tops[0].union(*tops[1:], all=True) if len(tops) > 1 else tops[0] if tops else []
    found = {index: Winners(number, *ends) for index, number, *ends in rows if number}
    return [found.get(index) for index in range(len(tops))]


def passed_by(
    board: Leaderboard, player_id: int, former_value: int, moved_since: QuerySet[Any, Any]
) -> Passed | None:
    """Those whom the player's latest change put behind them, apart from these players."""
    listed = _listed(board)
    mine = listed.filter(player=player_id).first()
    if not mine:
        return None
    overtaken = listed.filter(value__gt=mine.value, value__lte=former_value)
    passed = overtaken.exclude(player__in=moved_since)
    nearest = passed.order_by("value", "player_id").values_list("player__username").first()
    return Passed(passed.count(), *nearest) if nearest else None


def first_key_in_use(first: Leaderboard, last: Leaderboard) -> str | None:
    """Of a series of rankings whose keys are in order, such as one for each month."""
    between = Standing.objects.filter(board__range=(first.key, last.key))
    return between.order_by("board").values_list("board", flat=True).first()


def rank_for(board: Leaderboard, value: int) -> int:
    return 1 + _listed(board).filter(value__lt=value).count()


def ranking(
    board: Leaderboard, player_id: int | None, page: int = 1, size: int = PAGE_SIZE
) -> Ranking:
    listed = _listed(board)
    start = (page - 1) * size
    entries = _entries(listed.order_by("value", "player_id"), size + 2, start)
    ranks: dict[int, int] = {}
    for rank, (value, _) in enumerate(entries, start + 1):
        ranks.setdefault(value, rank)  # a tie shares its first rank
    entries, following = entries[:size], entries[size:]
    carried = entries[:1] if start else []  # its tie may begin on an earlier page

    mine, total = _entry_of(listed, player_id), None
    around = _around(listed, mine) if mine else []
    if mine:
        counted, total = _ranks_and_size(listed, (value for value, _ in carried + around))
        ranks |= counted
    else:
        ranks |= {value: rank_for(board, value) for value, _ in carried}
    around = [entry for entry in around if entry not in entries]
    between = following[:1] if around and following[1:] == around[:1] else []

    rows = _rows(board, entries + between + around, ranks, player_id)

    def among(chosen: list[Entry]) -> list[Row]:
        return [rows[entry] for entry in chosen if entry in rows]

    my_rank = ranks[mine[0]] if mine else None
    bridge = next(iter(among(between)), None)
    return Ranking(
        board, page, bool(following), among(entries), among(around), my_rank, bridge, total
    )


def ranking_of(
    board: Leaderboard, entries: list[Entry], player_id: int, page: int, size: int
) -> Ranking:
    """For a group whose entries have all been read, and are in order."""
    ranks: dict[int, int] = {}
    for rank, (value, _) in enumerate(entries, 1):
        ranks.setdefault(value, rank)
    on_page = entries[(page - 1) * size : page * size]
    mine = next((entry for entry in entries if entry[1] == player_id), None)
    around = [mine] if mine and mine not in on_page else []
    rows = _rows(board, on_page + around, ranks, player_id)
    return Ranking(
        board,
        page,
        has_next=len(entries) > page * size,
        rows=[rows[entry] for entry in on_page if entry in rows],
        around_me=[rows[entry] for entry in around if entry in rows],
        my_rank=ranks[mine[0]] if mine else None,
        size=len(entries),
    )


def _rows(
    board: Leaderboard, entries: list[Entry], ranks: dict[int, int], my_id: int | None
) -> dict[Entry, Row]:
    ids = [player for _, player in entries]
    names = dict(Player.objects.filter(pk__in=ids).values_list("pk", "username"))
    replays = defaultdict(list)
    for link in board.replays(ids):
        replays[link.player_id].append(link)
    perfect_games = board.perfect_games(my_id, ids)
    return {
        (value, player): Row(
            ranks[value],
            names[player],
            board.describe(value),
            is_mine=player == my_id,
            figures=tuple(column.describe(value) for column in board.columns),
            replays=tuple(replays[player]),
            perfect_games=perfect_games.get(player, 0),
            value=value,
        )
        for value, player in entries
        if player in names  # unless deleted this instant
    }


def _listed(board: Leaderboard) -> QuerySet[Standing]:
    """Who is on the ranking. Every rank, size and page is read through this."""
    if audience.is_outsider():
        return Standing.objects.none()
    listed = Standing.objects.filter(board=board.key)
    if board.circle is not None:
        # Found first, by player. Asked all at once, SQLite may walk the whole ranking in order.
        listed = Standing.objects.filter(pk__in=listed.filter(player__in=board.circle).values("pk"))
    if board.leaves_out_idle:
        return listed.filter(active_on__gt=timezone.now().date() - timedelta(days=IDLE_DAYS))
    return listed


def _entries(standings: QuerySet[Standing], count: int, start: int = 0) -> list[Entry]:
    return list(standings.values_list("value", "player_id")[start : start + count])


def _entry_of(listed: QuerySet[Standing], player_id: int | None) -> Entry | None:
    if not player_id:
        return None
    return listed.filter(player=player_id).values_list("value", "player_id").first()


def _around(listed: QuerySet[Standing], mine: Entry) -> list[Entry]:
    value, player = mine

    # Ties and other values are asked apart: joined by OR, neither could seek in the index.
    def nearest(side: str, *order: str) -> list[Entry]:
        tied = Q(value=value, **{f"player_id__{side}": player})
        parts = (listed.filter(tied), listed.filter(**{f"value__{side}": value}))
        found = [entry for part in parts for entry in _entries(part.order_by(*order), NEIGHBOURS)]
        return found[:NEIGHBOURS]

    return [
        *nearest("lt", "-value", "-player_id")[::-1],
        mine,
        *nearest("gt", "value", "player_id"),
    ]


def _ranks_and_size(
    listed: QuerySet[Standing], values: Iterable[int]
) -> tuple[dict[int, int], int]:
    """One query counts the stretches between the values, so no standing is passed twice."""
    cuts = sorted(set(values))
    stretches = [
        Q(value__lt=cuts[0]),
        *(Q(value__gte=low, value__lt=high) for low, high in pairwise(cuts)),
        Q(value__gte=cuts[-1]),
    ]
    first, *rest = (
        listed.filter(stretch).values_list(Value(index), _HOW_MANY)
        for index, stretch in enumerate(stretches)
    )
    *ahead, size = accumulate(count for _, count in sorted(first.union(*rest, all=True)))
    return {value: 1 + count for value, count in zip(cuts, ahead, strict=True)}, size
