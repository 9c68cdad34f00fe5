"""The visitor's own statistics."""

from statistics import median_low
from typing import Any, NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from game.engine.dealing import FIRST_DEAL, LAST_DEAL
from game.engine.games import GAMES
from game.modes.daily import challenges
from game.modes.streak import tallies
from game.notation.errors import Unreadable
from game.notation.numbers import read_deal_number
from game.services.records import counting, logbooks, summary
from game.services.records.career import ANY_DIFFICULTY, Career
from game.services.records.figures import RECENT, Figures
from game.services.records.numbers import WonNumbers
from game.solver.grading import Difficulty
from game.views.parts import my_game, trend, visitor
from game.views.parts.request import Request
from game.wording.difficulties import difficulty_label

FEWEST_ERAS = 3  # for a chart of all time
SPANS_SHOWN = 24


class Row(NamedTuple):
    name: str
    figures: Figures
    rules_key: str = ""  # of a row that leads to one game's statistics


class OverPerfect(NamedTuple):
    typical: int
    closest: int
    wins: int


@require_safe
def stats(request: Request) -> HttpResponse:
    owner = visitor.owner_of(request)
    career = logbooks.career_of(owner)
    player = visitor.player_of(request)
    in_play = counting.in_play_among(career.latest_unwon)
    career.leave_out(in_play)
    by_game = _by_game(career)
    context = {
        "summary": summary.of_career(career, len(in_play)),
        "in_a_row": career.wins_in_a_row(in_play),
        "streaks": tallies.stored_tallies(player, my_game.for_ranking(request)) if player else [],
        "months": summary.months_in_view(career, challenges.today(visitor.zone_of(request))),
        "trophies": summary.trophies_in(career),
        "by_game": by_game,
        "recent": RECENT,
    }
    asked = request.GET.get("game", my_game.of(request).key)
    chosen = next((row for row in by_game if row.rules_key == asked), next(iter(by_game), None))
    if overs := counting.moves_over_perfect(owner, chosen.rules_key if chosen else "", RECENT):
        context["over_perfect"] = OverPerfect(median_low(overs), min(overs), len(overs))
    if chosen:
        context |= {"chosen": chosen, "by_difficulty": _by_difficulty(career, chosen.rules_key)}
        if won := career.numbers.get(chosen.rules_key):
            context["numbers"] = _numbers(won, request.GET.get("from", ""))
        context |= _trends(chosen.figures, request.GET.get("span"))
    return render(request, "stats/page.html", context)


def _by_game(career: Career) -> list[Row]:
    """The most played first."""
    rows = [
        Row(GAMES[key].name, career.figures[key][ANY_DIFFICULTY], key) for key in career.figures
    ]
    decided = [row for row in rows if row.figures.games]
    return sorted(decided, key=lambda row: (-row.figures.games, row.name))


def _by_difficulty(career: Career, rules_key: str) -> list[Row]:
    figures = career.figures[rules_key]
    rows = [Row(difficulty_label(name), figures[name]) for name in Difficulty if name in figures]
    return [row for row in rows if row.figures.games]


def _numbers(won: WonNumbers, asked_from: str) -> dict[str, Any]:
    try:
        start, problem = read_deal_number(asked_from) if asked_from else FIRST_DEAL, ""
    except Unreadable as error:
        start, problem = FIRST_DEAL, str(error)
    spans = won.spans(start, SPANS_SHOWN + 1)
    rest = spans[SPANS_SHOWN:]
    following = won.first_missing_after(won.last_chosen)
    return {
        "count": won.count,
        "spans": spans[:SPANS_SHOWN],
        "is_paged": bool(rest or asked_from),
        "rest_from": rest[0].first if rest else FIRST_DEAL,
        "problem": problem,
        "next": following if won.last_chosen and following <= LAST_DEAL else None,
    }


def _trends(figures: Figures, span: str | None) -> dict[str, Any]:
    if not figures.moves.recent:
        return {}
    has_eras = len(figures.moves.eras) >= FEWEST_ERAS
    is_all_time = has_eras and span == "all"
    draw = trend.all_time if is_all_time else trend.recently
    return {
        "has_eras": has_eras,
        "is_all_time": is_all_time,
        "moves_trend": draw(figures.moves, trend.MOVES),
        "time_trend": draw(figures.time, trend.TIME),
    }
