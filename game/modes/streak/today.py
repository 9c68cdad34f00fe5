"""The streak's card on the hub."""

from game.engine.rules import Rules
from game.models import Tally
from game.modes.streak import leaderboards, streaks, tallies, views
from game.services.leaderboards import Circle
from game.services.rankings import listing


def card_for(player_id: int | None, rules: Rules, circle: Circle | None) -> dict[str, object]:
    leaderboard = leaderboards.streak(rules.key, "wins").among(circle)
    tally = tallies.tally_of(player_id, rules.key) if player_id else Tally()
    place = listing.place_of(leaderboard, player_id)
    above = place.above if place else None
    leader = listing.leader_of(leaderboard)
    return {
        "rules": rules,
        "address": views.address_of(rules),
        "tally": tally,
        "place": place,
        "wins_behind": -above.value - tally.wins if above else 0,
        "leader": leader,
        "leaders_wins": -leader.value if leader else 0,
        "under_way": streaks.open_game(player_id, rules) if player_id else None,
    }
