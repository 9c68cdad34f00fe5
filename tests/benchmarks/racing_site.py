"""Times a race's polls and moves through the WSGI application, in turns, as `move_site` does."""

import json
from statistics import mean, median

from tests.benchmarks.move_site import player, post, request, taken

# isort: split
from django.utils import timezone

from game.models import Match, Owner
from game.modes.match import progress, seating
from tests.support.matches import make_match
from tests.support.players import winning_line

RACES = 4


def race_of(size):
    address = make_match(player, live="yes")
    match = Match.objects.latest("pk")
    seats = [seating.join(match, Owner(guest=f"rival {number}")) for number in range(size - 1)]
    Match.objects.filter(pk=match.pk).update(starts_at=timezone.now())
    for seat in seats:
        seating.game_of(seat)
    return address


def costs(size, *, on_table):
    """Everyone polls once a second, so each reading of the match serves its share of them."""
    taken.clear()
    shares, polls_a_reading = [], max(1, int(size * progress.FRESH_SECONDS))
    for _ in range(RACES):
        address = race_of(size)
        table = player.get(address)
        page = table if on_table else player.get(f"{address}?results")
        poll = page.attribute("[data-polls][hx-get]", "hx-get")
        for version, move in enumerate(winning_line(table.piles)[:-1]):
            post("move", table.url, version=version, move=move)
            progress._recent.clear()
            for _ in range(polls_a_reading):
                request("poll", "GET", poll)
            shares.append(mean(taken.pop("poll")))
    return {"poll": median(shares), "move": median(taken["move"])}


if __name__ == "__main__":
    cases = {f"{size} racers": costs(size, on_table=True) for size in (2, 5, 40)}
    print(json.dumps(cases | {"40 on the results": costs(40, on_table=False)}))
