"""Fills a site with the given number of players, and times the last one's own pages."""

import json
import sys
from datetime import timedelta

import tests.benchmarks.site  # noqa: F401

# isort: split
from django.test import Client
from django.utils import timezone

from game.models import Player
from game.modes.daily import challenges
from tests.benchmarks.filling import fill, measure
from tests.support.veteran import add_games

players = int(sys.argv[1])
fill(players)
veteran = Player.objects.get(pk=players)
add_games(veteran, players // 5)
for days_ago in (0, 1):
    challenges.challenge(timezone.now().date() - timedelta(days=days_ago))
client = Client()
client.force_login(veteran)
pages = {
    "statistics": ("/stats/", b"data-trend"),
    "the hub": ("/today/", veteran.username.encode()),
}
print(json.dumps({name: measure(client, *page) for name, page in pages.items()}))
