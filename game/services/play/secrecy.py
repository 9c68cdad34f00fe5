"""Deals that still rank get no hint, review, solution, export or replay for others."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from game.engine.likeness import comes_from, traces
from game.engine.position import Position
from game.engine.words import paragraph
from game.models import Deal, Game, Trace
from game.models.deal import FOR_EVER
from game.services.mode import Secret, registry


def guard(deal: Deal) -> None:
    """Keep a saved deal recognisable for as long as any mode may keep it secret.

    Call it last in the transaction that makes the deal rank, or changes how long it does.
    """
    ends = [end for mode in registry().values() if (end := mode.secret_until(deal))]
    if _ranks_in_unknown_mode(deal):
        ends = [FOR_EVER]
    if not ends:
        deal.traces.all().delete()
    elif deal.traces.exists():
        deal.traces.exclude(expires_at=max(ends)).update(expires_at=max(ends))
    else:
        Trace.objects.bulk_create(
            Trace(deal=deal, key=key, expires_at=max(ends)) for key in traces(deal.position)
        )


def _live_traces() -> QuerySet[Trace]:
    return Trace.objects.filter(expires_at__gt=timezone.now())


def secret_in(position: Position, *, apart_from: Game | None = None) -> Secret | None:
    """Whether the position is of a deal that ranks, however it was come by."""
    traced = _live_traces().filter(key__in=traces(position)).values("deal")
    secrets = [
        secret
        for deal in Deal.objects.filter(pk__in=traced).only("rules_key", "layout")
        if comes_from(position, deal.position)
        for secret in _secrets_of(deal, apart_from)
    ]
    return min(secrets, key=_leniency, default=None)


def _leniency(secret: Secret) -> tuple[bool, bool]:
    return not secret.cost_of_practice, secret.allows_own_replay


def _secrets_of(deal: Deal, apart_from: Game | None) -> Iterator[Secret]:
    for mode in registry().values():
        if secret := mode.secret_of(deal, apart_from):
            yield secret
    if _ranks_in_unknown_mode(deal):
        yield Secret(_("This deal is in a ranked game."), allows_own_replay=False)


def _ranks_in_unknown_mode(deal: Deal) -> bool:
    return deal.games.filter(result=Game.Result.OPEN).exclude(mode__in=registry()).exists()


def secret_of(game: Game) -> Secret | None:
    """A shuffle that we drew for a ranked game is like no other deal, so none is looked for."""
    if game.result and not game.deal.number and (mode := registry().get(game.mode)):
        return mode.secret_of(game.deal, None)
    return secret_in(game.deal.position)


def cost_of_practising(deal: Deal) -> str:
    """In a player's words. Blank if nothing."""
    secret = secret_in(deal.position)
    return (
        paragraph(secret.reason, secret.cost_of_practice)
        if secret and secret.cost_of_practice
        else ""
    )


class BulkCheck:
    """The same questions for many games, with one reading of the traces and few other queries."""

    SHARED_TRACES = 3  # a whole deal shares one or two with some other by chance

    def __init__(self, only: Iterable[Deal] | None = None) -> None:
        """Give it `only` the deals that it will be asked about, if they are few."""
        live = _live_traces()
        if only is not None:
            live = live.filter(key__in={key for deal in only for key in traces(deal.position)})
        self._deals_with: dict[int, array[int]] = defaultdict(lambda: array("q"))
        for key, deal_id in live.values_list("key", "deal").iterator(10_000):
            self._deals_with[key].append(deal_id)

    def secret_of(self, game: Game) -> Secret | None:
        return secret_of(game) if self._may_be_guarded(game.deal.position) else None

    def secret_in(self, position: Position) -> Secret | None:
        return secret_in(position) if self._may_be_guarded(position) else None

    def _may_be_guarded(self, position: Position) -> bool:
        keys = traces(position)
        shared = Counter(chain.from_iterable(self._deals_with.get(key, ()) for key in keys))
        return max(shared.values(), default=0) >= min(self.SHARED_TRACES, len(keys))
