"""Reading a ranking, in a fixed number of queries that touch only one index."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from game.models import Player, Standing
from game.services.rankings.leaderboards import Leaderboard

PAGE_SIZE = 25
NEIGHBOURS = 2
IDLE_DAYS = 30

Entry = tuple[int, int]  # a value and a player's id


@dataclass(frozen=True)
class Row:
    rank: int  # ties share one
    name: str
    figure: str
    is_mine: bool


@dataclass(frozen=True)
class Ranking:
    board: Leaderboard
    page: int
    has_next: bool
    rows: list[Row]
    around_me: list[Row]  # my rank and neighbours, where the page doesn't hold them
    my_rank: int | None
    bridge: Row | None = None  # the one player between the page and those around me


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
    if entries and start:
        first, _ = entries[0]  # its tie may begin on an earlier page
        ranks[first] = rank_for(board, first)

    mine = None
    if player_id:
        mine = listed.filter(player=player_id).values_list("value", "player_id").first()
    around = _around(listed, mine) if mine else []
    ranks |= _ranks_of(board, sorted({value for value, _ in around}))
    around = [entry for entry in around if entry not in entries]
    between = following[:1] if around and following[1:] == around[:1] else []

    ids = [player for _, player in entries + between + around]
    names = dict(Player.objects.filter(pk__in=ids).values_list("pk", "username"))

    def rows(chosen: list[Entry]) -> list[Row]:
        return [
            Row(ranks[value], names[player], board.describe(value), player == player_id)
            for value, player in chosen
            if player in names  # unless deleted this instant
        ]

    my_rank = ranks[mine[0]] if mine else None
    bridge = next(iter(rows(between)), None)
    return Ranking(board, page, bool(following), rows(entries), rows(around), my_rank, bridge)


def _listed(board: Leaderboard) -> QuerySet[Standing]:
    listed = Standing.objects.filter(board=board.key)
    if board.leaves_out_idle:
        return listed.filter(active_on__gt=timezone.now().date() - timedelta(days=IDLE_DAYS))
    return listed


def _entries(standings: QuerySet[Standing], count: int, start: int = 0) -> list[Entry]:
    return list(standings.values_list("value", "player_id")[start : start + count])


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


def _ranks_of(board: Leaderboard, values: list[int]) -> dict[int, int]:
    """For values that are neighbours on the board, lowest first."""
    if not values:
        return {}
    rank = rank_for(board, values[0])
    between = _listed(board).filter(value__gte=values[0], value__lt=values[-1])
    sizes = dict(between.values_list("value").annotate(size=Count("*")))
    ranks = {}
    for value in values:
        ranks[value] = rank
        rank += sizes.get(value, 0)
    return ranks
