"""The chart of scores against par."""

from typing import Any

from django.utils.formats import date_format
from django.utils.timezone import localtime

from game.models import Game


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
        "spoken": f"Score against par in the last {len(overs)} ranked wins, oldest first: {spoken}",
        "first": results[0][0].finished_at,
        "last": results[-1][0].finished_at,
        "par": height(0),
        "top": top,
        "average": sum(overs) / len(overs),
    }


def _caption(game: Game) -> str:
    day = date_format(localtime(game.finished_at), "j M Y")
    return f"{day}: score {game.score}, par {game.deal.par}"
