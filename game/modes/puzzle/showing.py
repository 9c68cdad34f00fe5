"""What a puzzle's table says: the goal, how far the player has come, and how it ended."""

from contextlib import suppress
from itertools import chain

from django.utils.translation import pgettext_lazy

from game.engine.turns import Turn, position_after, score_of
from game.engine.words import count_in_words, paragraph
from game.models import Game, PuzzleAttempt, Puzzler
from game.modes.puzzle import catalogue, proofs
from game.modes.puzzle.catalogue import CatalogueEntry
from game.notation.history import History
from game.services.commands import Command
from game.services.mode import Extras
from game.solver import runtime
from game.solver.puzzles.commitments import commitments_along
from game.solver.puzzles.judging import State
from game.solver.puzzles.puzzle import Goal, Puzzle
from game.wording import phrases

LEVELS = {  # below each rating
    1000: pgettext_lazy("level of a puzzle", "Gentle"),
    1300: pgettext_lazy("level of a puzzle", "Steady"),
    1600: pgettext_lazy("level of a puzzle", "Tricky"),
    1900: pgettext_lazy("level of a puzzle", "Hard"),
}
HARDEST = pgettext_lazy("level of a puzzle", "Fiendish")
STATUSES = {
    State.OPEN: Game.Status.PLAYING,
    State.SOLVED: Game.Status.WON,
    State.FAILED: Game.Status.RESIGNED,
}
_STATES: dict[str, State] = {status: state for state, status in STATUSES.items()}


def extras_of(game: Game) -> Extras:
    entry, history = catalogue.entry_of(game), game.history
    puzzle, state = entry.puzzle, _STATES[game.status]
    done = _done(puzzle, history, history.length - has_slipped(game))
    helped = {"helped": ""} if game.is_helped else {}
    data = {"goal": puzzle.goal, "puzzle": state, "done": done} | helped
    context = {
        "entry": entry,
        "level": level_of(puzzle.rating),
        "done": done,
        "steps": [step < done for step in range(puzzle.length)],
        "in_all": count_in_words(puzzle.length),
        "to_go": puzzle.length - done,
        # Functions, so that each costs nothing until a template asks.
        "is_proved": lambda: proofs.is_proved_winnable(game.position),
        "counts": lambda: is_rated(game, entry),
    }
    return Extras(context | _ending(game, entry, history.line) if game.is_over else context, data)


def level_of(rating: int) -> str:
    return str(next((name for top, name in LEVELS.items() if rating < top), HARDEST))


def is_rated(game: Game, entry: CatalogueEntry) -> bool:
    return bool(entry.number) and not _first_attempt(game, entry)


def has_slipped(game: Game) -> bool:
    """Whether a move ended it in failure."""
    return game.status == Game.Status.RESIGNED and game.last_play != Command.RESIGN


def _done(puzzle: Puzzle, history: History, turns: int) -> int:
    if puzzle.goal is Goal.WIN:
        made = score_of(chain.from_iterable(history.line[:turns]))
    else:
        made = commitments_along(history.positions, turns)
    return min(made, puzzle.length)


def _first_attempt(game: Game, entry: CatalogueEntry) -> PuzzleAttempt | None:
    attempts = PuzzleAttempt.objects.filter(puzzler__in=Puzzler.objects.owned_by(game.owner))
    return attempts.filter(number=entry.number or 0).select_related("puzzler").first()


def _ending(game: Game, entry: CatalogueEntry, line: list[Turn]) -> dict[str, object]:
    first = _first_attempt(game, entry)
    # A guest's next game takes the code of one that was pruned.
    is_first = first and first.game_code == game.code and first.finished_at >= game.started_at
    ending: dict[str, object] = {
        "attempt": first if is_first else None,
        "has_slipped": has_slipped(game),
    }
    if has_slipped(game):
        with suppress(runtime.Busy):
            refutation = proofs.refutation_of(entry.puzzle, line, proofs.PATIENCE)
            before = position_after(entry.puzzle.position, line[: refutation.kept])
            slip = phrases.as_misstep(before, line[refutation.kept][0])
            ending |= {
                "refutation": refutation,
                "why": paragraph(slip, refutation.reason.in_words()),
                "better": phrases.as_better(before, refutation.better),
                "turns": len(line),
            }
    return ending
