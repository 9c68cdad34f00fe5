"""Games that lay out the same columns with more cells or fewer, or with another step."""

from dataclasses import replace

from game.engine.games import GAMES, NAMED
from game.engine.position import Position
from game.engine.rules import Rules


def _is_kin(one: Rules, other: Rules) -> bool:
    """Whether only their cells differ, and so how many cards may move at once."""
    return other == replace(
        one, key=other.key, name=other.name, cells=other.cells, run_limit=other.run_limit
    )


def with_cells(rules: Rules, cells: int) -> list[Rules]:
    """The games that a table with so many cells may belong to, the likeliest first."""
    table = (rules.columns, cells, rules.foundation)
    fitting = [
        each for each in GAMES.values() if (each.columns, each.cells, each.foundation) == table
    ]
    nearest = next((each for each in fitting if _is_kin(rules, each)), None)
    if nearest in NAMED:
        return [nearest]
    return [each for each in fitting if each in NAMED or each is nearest]


def with_other_step(rules: Rules) -> list[Rules]:
    """The games that differ only in how their foundations climb."""
    return [
        each
        for each in NAMED
        if each.step != rules.step and _is_kin(replace(rules, step=each.step), each)
    ]


def roomier(rules: Rules) -> Rules | None:
    """The game that is this one with a cell more, if it has a name of its own."""
    return next(
        (each for each in NAMED if each.cells == rules.cells + 1 and _is_kin(rules, each)), None
    )


def with_more_room(position: Position, rules: Rules) -> Position:
    spare = (None,) * (rules.cells - len(position.cells))
    return replace(position, rules=rules, cells=position.cells + spare)
