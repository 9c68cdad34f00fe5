"""The chart of scores against par."""

from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from game.engine.words import paragraph
from game.models import Game
from game.services import date_formats, local_time
from game.views.parts import par


def chart_of(results: list[tuple[Game, int]]) -> dict[str, Any] | None:
    """Points for templates/parts/chart.html, whose plot spans x 40-390 and y 15-165."""
    if not results:
        return None
    overs = [over for _, over in results]
    top, bottom = max(5, *overs), min(0, *overs)

    def height(over: int) -> int:
        return round(15 + 150 * (top - over) / (top - bottom))

    step = 340 / len(results)
    points = [
        {"x": round(45 + step * (index + 0.5)), "y": height(over), "caption": _caption(game)}
        for index, (game, over) in enumerate(results)
    ]
    spoken = ", ".join(f"{over:+d}" for over in overs)
    return {
        "points": points,
        "line": " ".join(f"{point['x']},{point['y']}" for point in points),
        # Translators: Describes a chart. figures is such as "+3, +0, +5".
        "spoken": _("Moves over the best known in recent wins, oldest first: %(figures)s")
        % {"figures": spoken},
        "first": results[0][0].finished_at,
        "last": results[-1][0].finished_at,
        "par": height(0),
        "top": top,
        "average": _average_in_words(overs),
    }


def _average_in_words(overs: list[int]) -> str:
    average = round(sum(overs) / len(overs))
    if not average:
        return _("On average, recent wins were level with the best known.")
    if average > 0:
        sentence = ngettext(
            "On average, recent wins were %(count)s move over the best known.",
            "On average, recent wins were %(count)s moves over the best known.",
            average,
        )
    else:
        sentence = ngettext(
            "On average, recent wins were %(count)s move under the best known.",
            "On average, recent wins were %(count)s moves under the best known.",
            -average,
        )
    return sentence % {"count": abs(average)}


def _caption(game: Game) -> str:
    assert game.finished_at
    day = date_formats.written(local_time.local(game.finished_at), "short day and year")
    result = ngettext("%(day)s: %(count)s move.", "%(day)s: %(count)s moves.", game.score)
    return paragraph(result % {"day": day, "count": game.score}, par.in_words(game.deal))
