"""The chart of scores against par."""

from typing import Any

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
        {"x": round(45 + step * (index + 0.5)), "y": height(over), "over": over, "game": game}
        for index, (game, over) in enumerate(results)
    ]
    return {"points": points, "par": height(0), "top": top, "average": sum(overs) / len(overs)}
