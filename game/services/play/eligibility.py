"""Which games of the family can rank."""

from game.engine.games import GAMES
from game.engine.rules import Rules
from game.services.errors import Refused
from game.solver.survey import find_survey


def can_rank(rules: Rules) -> bool:
    """We rank only proved deals, so those must be known to be quick to find."""
    survey = find_survey(rules)
    return survey is not None and survey.is_huntable


def ranking_games() -> list[Rules]:
    return [rules for rules in GAMES.values() if can_rank(rules)]


def require_ranking(rules: Rules) -> None:
    if not can_rank(rules):
        raise Refused(f"{rules.name} is practice only: its winnable deals are too rare to find.")
