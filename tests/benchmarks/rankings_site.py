"""Fills a site with the given number of players, and times its ranking pages for the last one."""

import json
import sys

import tests.benchmarks.site  # noqa: F401

# isort: split
from django.test import Client

from game.models import Follow, Player, Tally
from game.services.rankings.following import MOST_FOLLOWED
from tests.benchmarks.filling import fill, measure

OWN_ROW = b'aria-current="true"'

players = int(sys.argv[1])
fill(players)
spread = range(1, players, players // MOST_FOLLOWED)
Follow.objects.bulk_create(Follow(follower_id=players, followed_id=other) for other in spread)
client = Client()
client.force_login(Player.objects.get(pk=players))
pages = {board: f"/leaderboards/?board={board}" for board in (*Tally._fields, "month")}
pages |= {
    "wins, a middle page": f"/leaderboards/?page={players // 50}",
    "daily by score": "/daily/",
    "daily by time": "/daily/?by=time",
    "wins, among those followed": "/leaderboards/?among=following",
    "hub, among those followed": "/today/?among=following",
}
print(json.dumps({name: measure(client, path, OWN_ROW) for name, path in pages.items()}))
