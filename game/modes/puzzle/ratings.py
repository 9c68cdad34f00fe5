"""Counting attempts. Each first attempt is one rating period, for the puzzler and the puzzle."""

from collections.abc import Iterator

from game.models import Owner, PuzzleAttempt, Puzzler, PuzzleRating
from game.models.puzzle import Rated
from game.modes.puzzle import glicko
from game.modes.puzzle.glicko import Rating
from game.solver.puzzles import shipped

NEWCOMER = Rating(900, 250)  # among the gentle puzzles; a few successes leave them behind
UNTRIED_DEVIATION = 200  # a shipped rating is an estimate, but no blind one


def rating_of(row: Rated) -> Rating:
    return Rating(row.rating, row.deviation, row.volatility)


def _fields(rating: Rating) -> dict[str, float]:
    return {"rating": rating.value, "deviation": rating.deviation, "volatility": rating.volatility}


def _set(row: Rated, rating: Rating) -> None:
    row.rating, row.deviation, row.volatility = rating


def newcomer() -> Puzzler:
    return Puzzler(**_fields(NEWCOMER))


def of_puzzles() -> dict[int, float]:
    """Every shipped puzzle's rating now, by its number."""
    moved = dict(PuzzleRating.objects.values_list("number", "rating"))
    return {number: moved.get(number, first) for number, first in enumerate(shipped.ratings(), 1)}


def locked_puzzler(owner: Owner) -> Puzzler:
    """Made if need be. Call it in a transaction: one attempt of theirs is counted at a time."""
    rows = Puzzler.objects.select_for_update()
    return rows.get_or_create(_fields(NEWCOMER), player_id=owner.player_id, guest=owner.guest)[0]


def count_if_first(puzzler: Puzzler, number: int, game_code: str, *, is_success: bool) -> None:
    """The puzzler is locked, and is left for the caller to save."""
    if puzzler.attempts.filter(number=number).exists():
        return
    first = Rating(shipped.ratings()[number - 1], UNTRIED_DEVIATION)
    puzzle, _ = PuzzleRating.objects.select_for_update().get_or_create(
        _fields(first), number=number
    )
    attempt = PuzzleAttempt(
        puzzler=puzzler,
        number=number,
        game_code=game_code,
        is_success=is_success,
        puzzle_rating=puzzle.rating,
        puzzle_deviation=puzzle.deviation,
    )
    _set(puzzle, glicko.after(rating_of(puzzle), [(rating_of(puzzler), not is_success)]))
    attempt.change = _take_in(puzzler, attempt)
    attempt.save()
    puzzle.save()


def take_over(puzzler: Puzzler, other: Puzzler) -> None:
    """Count another's attempts as the puzzler's next, bar those at puzzles that they had tried.

    The puzzles' own ratings have had them already.
    """
    attempts = list(
        other.attempts.exclude(number__in=puzzler.attempts.values("number")).order_by("pk")
    )
    for attempt in attempts:
        attempt.pk, attempt.puzzler = None, puzzler  # new rows, so that keys keep the order counted
        attempt.change = _take_in(puzzler, attempt)
    PuzzleAttempt.objects.bulk_create(attempts, batch_size=100)


def _take_in(puzzler: Puzzler, attempt: PuzzleAttempt) -> int:
    """Returns the change in their rating, as it is shown."""
    before, puzzle = rating_of(puzzler), Rating(attempt.puzzle_rating, attempt.puzzle_deviation)
    _set(puzzler, glicko.after(before, [(puzzle, attempt.is_success)]))
    puzzler.tried += 1
    puzzler.solved += attempt.is_success
    puzzler.in_a_row = puzzler.in_a_row + 1 if attempt.is_success else 0
    return round(puzzler.rating) - round(before.value)


def audit() -> Iterator[str]:
    def figures(puzzler: Puzzler) -> tuple[int, ...]:
        return round(puzzler.rating), puzzler.tried, puzzler.solved, puzzler.in_a_row

    for stored in Puzzler.objects.order_by("pk"):
        recounted = newcomer()
        for attempt in stored.attempts.order_by("pk")[: stored.tried]:
            _take_in(recounted, attempt)
        if figures(recounted) != figures(stored):
            yield f"{stored}: the rating and counts aren't what the attempts come to."
