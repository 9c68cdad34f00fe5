"""Weighing the candidates against one another."""

from dataclasses import replace

from game.engine.piles import COLUMN_INDEX
from game.engine.rules import FoundationRule, Rules
from game.engine.words import gettext as _
from game.notation.board_reader.candidates import Candidate, Layout
from game.notation.board_reader.plausibility import dealt_shape
from game.notation.board_reader.sections import Sections

COLUMNS, ROWS, SCREEN = Layout.COLUMNS, Layout.ROWS, Layout.SCREEN

_TOO_MANY_FOR_CHANCE = 20  # cards, among which the four next to go home all lie side by side


def likeliest(
    offered: dict[Layout, list[Candidate]], sections: Sections, rules: Rules, chosen: Layout | None
) -> list[Candidate]:
    """Those that the evidence leaves open, a layout each. If none fits, the nearest alone."""
    every = {way: _with_best_top(own, rules) for way, own in offered.items() if own}
    top = every[SCREEN].top if SCREEN in every else None
    if top and top.faults > every[ROWS].top.faults and top.gaps <= 1 and not top.is_apart:
        del every[SCREEN]  # the first line looks like any other, and suits the deck worse on top
    fitting = [each for each in every.values() if not each.problems]
    fresh = [each.layout for each in fitting if each.shape == dealt_shape(rules)]
    said = chosen or _layout_said(fitting, fresh, sections, rules)
    needs_a_top_row = rules.foundation is FoundationRule.ANY_SUIT
    are_rows = _look_like_rows(every)

    def evidence(each: Candidate) -> tuple[int, ...]:
        """The strongest first."""
        return (
            each.layout == chosen == SCREEN,
            not said or (each.layout == COLUMNS) == (said == COLUMNS),
            needs_a_top_row and bool(each.top.row) and (each.top.is_apart or not each.top.faults),
            each.layout in fresh,
            each.layout in fresh or each.layout is not COLUMNS or not are_rows,
            -len(each.problems),
            0 if each.problems or each.layout in fresh else _by_top_row(each.layout, every),
            each.layout == chosen,
        )

    best = max(map(evidence, every.values()))
    ways = [way for way, each in every.items() if evidence(each) == best]
    if sections.said and fresh and not chosen and not set(ways) & set(fresh):
        ways = [way for way in ways if every[way] in fitting] + fresh  # labels against the shape
    if every[ways[0]].problems:
        del ways[1:]

    # A colon before each line only suggests columns.
    is_told = said and (chosen or sections.said or sections.is_fc_solves or every[ROWS].problems)

    def noted(way: Layout) -> Candidate:
        note = (
            _("The lines were read as columns.")
            if way is COLUMNS
            else _("The lines were read as rows.")
        )
        told = () if is_told else (note,)
        return replace(every[way], notes=() if way in fresh else (*told, *every[way].notes))

    return [noted(way) for way in ways]


def _with_best_top(own: list[Candidate], rules: Rules) -> Candidate:
    """The one that best accounts for the deck, with what others as good leave in doubt."""
    least = min((each.top.faults, each.top.oddness) for each in own)
    best, *rivals = (each for each in own if (each.top.faults, each.top.oddness) == least)
    homes = ({*(each.top.tops or ())} for each in rivals if len(each.top.held) <= rules.cells)
    doubted = (card for home in homes for card in home ^ {*(best.top.tops or ())})
    return replace(best, doubted=frozenset(doubted))


def _layout_said(
    fitting: list[Candidate], fresh: list[Layout], sections: Sections, rules: Rules
) -> Layout | None:
    if sections.said or not rules.columns <= sections.colons <= len(COLUMN_INDEX):
        return next(iter(sections.said)) if len(sections.said) == 1 else None
    # A colon a column is fc-solve's format, but some programs begin their rows so too.
    shows_gaps = any(each.shows_gaps for each in fitting)
    return None if shows_gaps or (ROWS in fresh and not sections.is_fc_solves) else COLUMNS


def _look_like_rows(every: dict[Layout, Candidate]) -> bool:
    """Broken rows often make good columns, but nobody meant them so."""
    columns, rows, screen = every[COLUMNS], every[ROWS], every.get(SCREEN)
    return bool(
        any(each.shows_gaps for each in every.values())
        or (screen and not screen.problems and screen.top.gaps and not columns.top.row)
        or (rows.is_mostly_full and rows.problems and (columns.problems or columns.hides_empties))
    )


def _by_top_row(way: Layout, every: dict[Layout, Candidate]) -> int:
    """A top row that stands apart, or fits too well for chance, is no row of the columns."""
    if not (screen := every.get(SCREEN)) or screen.problems or way is COLUMNS:
        return 0
    is_exact = not screen.top.faults and screen.top.tops is not None
    if way is SCREEN:
        return 0 if is_exact or every[COLUMNS].top.row else -1
    is_crowded = len(screen.top.tops or ()) == 4 and sum(screen.shape) >= _TOO_MANY_FOR_CHANCE
    return -2 if screen.top.is_apart or (is_exact and is_crowded) else 0
