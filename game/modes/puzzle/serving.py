"""Choosing a visitor's next puzzle. Asked again, it gives the same one until that is over."""

from heapq import nsmallest

from game.models import Game, Owner, Puzzler
from game.modes.puzzle import catalogue, own, ratings
from game.services.codes import code_for

NEAREST = 10  # one of these is drawn, so that two players don't get the same run of puzzles


def next_address(owner: Owner) -> str:
    stored = Puzzler.objects.owned_by(owner).first()
    puzzler = stored or ratings.newcomer()
    tried = set(stored.attempts.values_list("number", flat=True)) if stored else set()
    for game in catalogue.games_of(owner).filter(status=Game.Status.PLAYING)[:NEAREST]:
        if (number := catalogue.number_of(game)) and number not in tried:
            return catalogue.numbered(number).address
    if puzzler.tried >= puzzler.own_due_at and (mine := own.next_for(owner)):
        return catalogue.entry_for(mine).address
    rated = ratings.of_puzzles()
    untried = rated.keys() - tried
    nearest = nsmallest(NEAREST, untried or rated, lambda n: (abs(rated[n] - puzzler.rating), n))
    if untried:
        return catalogue.numbered(min(nearest, key=lambda n: code_for(*owner, n))).address
    last_ending = puzzler.played_at.isoformat()
    return catalogue.numbered(min(nearest, key=lambda n: code_for(last_ending, n))).address_again
