"""Tournaments: the weekly one, those that staff make, and attempts at their deals."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from game.engine.games import THREECELL
from game.engine.rules import Rules
from game.models import Deal, Game, Owner, Round, SpareDeal, Tournament
from game.models.tournament import WEEKLY_PREFIX
from game.modes.tournament import KEY
from game.services import limits
from game.services.errors import Refused, Stale
from game.services.play import deals, games, saving, secrecy, sightings
from game.services.rankings import standings
from game.solver.grading import Difficulty, has_difficulties
from game.solver.verdict import Verdict

WEEKLY_DEALS = 5
MAX_DEALS = 50


class Progress(NamedTuple):
    rounds: list[tuple[Round, Game | None]]
    next_round: Round | None  # the first that is still to be played


def weekly_slug(day: date) -> str:
    return f"{WEEKLY_PREFIX}{day:%G-%V}"


def this_week() -> Tournament:
    """Made by whoever asks first, to run from Monday to Monday in UTC."""
    today = timezone.now().date()
    slug = weekly_slug(today)
    if not Tournament.objects.filter(slug=slug).exists():
        monday = datetime.combine(today - timedelta(days=today.weekday()), time(), UTC)
        with suppress(IntegrityError):
            tournament = Tournament(
                slug=slug,
                rules_key=THREECELL.key,
                opens_at=monday,
                closes_at=monday + timedelta(weeks=1),
            )
            create(tournament, [])
    return Tournament.objects.get(slug=slug)


def proved(rules: Rules, numbers: Sequence[int]) -> list[Deal]:
    """The deals that staff picked, if every one can be won. They may pick none."""
    if not numbers:
        if not deals.can_rank(rules):
            raise Refused(f"Winnable {rules.name} deals are too rare to find. Give their numbers.")
        return []
    if len(numbers) > MAX_DEALS or len(set(numbers)) < len(numbers):
        raise Refused(f"Give from 1 to {MAX_DEALS} deal numbers, each once.")
    unclosed = Round.objects.filter(tournament__closes_at__gt=timezone.now())
    if taken := unclosed.filter(deal__number__in=numbers).first():
        raise Refused(f"{taken.deal} is in {taken.tournament}, which hasn't closed. Pick another.")
    picked = [deals.numbered(rules, number) for number in numbers]
    with limits.searcher() as searcher:
        for deal in picked:
            verdict = searcher.solve(deal.position).verdict
            if verdict is not Verdict.WINNABLE:
                problem = (
                    "can't be won" if verdict is Verdict.UNWINNABLE else "is too deep to prove"
                )
                raise Refused(f"{deal} {problem}. Pick another.")
    return picked


@transaction.atomic
def create(tournament: Tournament, picked: Sequence[Deal]) -> None:
    """With none picked, it has secret shuffles, as the weekly one does."""
    tournament.save()
    if not picked:
        Round.objects.bulk_create(
            Round(tournament=tournament, number=n + 1) for n in range(WEEKLY_DEALS)
        )
    for number, deal in enumerate(map(deals.saved, picked), 1):
        Round.objects.create(tournament=tournament, number=number, deal=deal)
        secrecy.guard(deal)


@transaction.atomic
def change(tournament: Tournament) -> None:
    tournament.save()
    for deal in Deal.objects.filter(rounds__tournament=tournament):
        secrecy.guard(deal)


def close(tournament: Tournament) -> None:
    tournament.closes_at = timezone.now()
    change(tournament)


def attempts(player_id: int, tournament: Tournament) -> dict[int | None, Game]:
    """By the id of their round."""
    tried = Game.objects.filter(player_id=player_id, round__tournament=tournament)
    return {game.round_id: game for game in tried}


def progress_in(tournament: Tournament, player_id: int | None) -> Progress:
    tried = attempts(player_id, tournament) if player_id else {}
    rounds = [(round, tried.get(round.pk)) for round in tournament.rounds.all()]
    to_play = [round for round, game in rounds if not (game and game.is_over)]
    return Progress(rounds, to_play[0] if to_play and tournament.is_open else None)


def start(player_id: int, round: Round) -> Game:
    """The player's one attempt at the round, begun now if need be."""
    mine = Game.objects.filter(player_id=player_id, round=round)
    if not mine.exists():
        if round.tournament.has_closed:
            raise Refused(_("This tournament has closed."))
        if not round.tournament.is_open:
            raise Refused(_("This tournament hasn't opened yet."))
        game = games.unstarted(Owner(player_id), deal_of(round), KEY, str(round.pk))
        game.round, game.result = round, Game.Result.OPEN
        game.is_clean = not was_rehearsed(game)
        with suppress(Stale):
            saving.create(game)
            with transaction.atomic():
                standings.settle(game)
    return mine.get()


def was_rehearsed(attempt: Game) -> bool:
    """A numbered deal is anyone's to play, and whoever picked it has had it to study."""
    assert attempt.round
    return bool(attempt.deal.number) and (
        attempt.round.tournament.maker_id == attempt.player_id
        or sightings.has_played_elsewhere(attempt)
        or sightings.has_seen(attempt.owner, attempt.deal)
    )


def deal_of(round: Round) -> Deal:
    if round.deal is None:
        with deals.one_hunt_for(f"round {round.pk}"):
            _draw_for(round)
        round.refresh_from_db()
    assert round.deal
    return round.deal


def _draw_for(round: Round) -> None:
    undrawn, rules = Round.objects.filter(pk=round.pk, deal=None), round.tournament.rules
    while undrawn.exists():
        spare = SpareDeal.objects.filter(deal__rules_key=rules.key).select_related("deal").first()
        deal = spare.deal if spare else secret_shuffle(rules)
        with transaction.atomic():
            is_ours = not spare or spare.delete()[0]
            if is_ours and undrawn.update(deal=deals.saved(deal)):
                secrecy.guard(deal)
            else:
                transaction.set_rollback(True)  # another node drew first, or took the spare


def secret_shuffle(rules: Rules) -> Deal:
    return deals.winnable_secret(rules, Difficulty.HARD if has_difficulties(rules) else "")
