"""What came of replaying a solution, in words."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.turns import score_of
from game.engine.verifying import Verification
from game.notation.moves import spell


def report(result: Verification, given: Sequence[Move]) -> list[str]:
    """The outcome first, then anything that the reader should know."""
    left = len(given) - result.used
    if result.position.is_won:
        lines = [f"This solution wins, with a score of {score_of(result.moves)}."]
        if left:
            lines.append(
                f"The game was won at move {result.used}; {left} more after it were ignored."
            )
    elif result.refusal:
        lines = [
            f"Move {result.used + 1} ({spell(given[result.used])}) is illegal. {result.refusal}"
        ]
    elif left:
        lines = [f"This solution could be followed only as far as move {result.used}."]
    else:
        remaining = 52 - sum(result.position.home)
        lines = [f"Every move is legal, but the game isn't won: {remaining} cards aren't home."]
    if result.expanded:
        numbers = ", ".join(map(str, result.expanded[:20])) + "…" * (len(result.expanded) > 20)
        lines.append(
            f"Runs that need empty columns were expanded into legal {result.position.rules.name} "
            f"moves, at move {numbers}."
        )
    if result.gave_up:
        lines.append(
            "Its moves to empty columns can be read in more ways than we try. "
            "Give their counts, as in 36v3."
        )
    return lines
