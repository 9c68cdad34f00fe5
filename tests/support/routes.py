"""Every route, who may use it, and a site where each has something to show."""

from django.db import transaction

from game.models import League, Match, Owner, Paste, Player, Tournament
from game.views.parts.keeping import mark_of
from tests.support.players import PASSWORD, first_move, sign_in, sign_up, win
from tests.support.positions import DEAL_1, STUCK_1
from tests.support.puzzles import sample
from tests.support.visitor import Visitor

ROLES = {"guest", "owner", "other", "staff"}
EVERYONE, PLAYERS, OWNER, STAFF, NOBODY = ROLES, ROLES - {"guest"}, {"owner"}, {"staff"}, set()
MEMBERS = {"owner", "other"}  # of the league

# For each address: who may get it, and who may post to it.
DECISIONS = {
    "/": (EVERYONE, NOBODY),
    "/today/": (EVERYONE, NOBODY),
    "/stats/": (EVERYONE, NOBODY),
    "/games/{open}/": (OWNER, OWNER),
    "/games/{open}/review/": (NOBODY, NOBODY),
    "/games/{open}/compare/": (NOBODY, NOBODY),
    "/games/{open}/par/": (NOBODY, NOBODY),
    "/games/{open}/replay/": (NOBODY, NOBODY),
    "/games/{open}/solution/": (NOBODY, NOBODY),
    "/games/{open}/export/": (NOBODY, NOBODY),
    "/games/{open}/board.txt": (NOBODY, NOBODY),
    "/games/{practice}/": (OWNER, OWNER),
    "/games/{practice}/review/": (NOBODY, OWNER),
    "/games/{practice}/export/": (OWNER, NOBODY),
    "/games/{over}/": (EVERYONE, OWNER),
    "/games/{over}/review/": (EVERYONE, EVERYONE),
    "/games/{over}/par/": (EVERYONE, NOBODY),
    "/games/{over}/replay/": (EVERYONE, EVERYONE),
    "/games/{over}/solution/": (EVERYONE, EVERYONE),
    "/games/{over}/export/": (EVERYONE, NOBODY),
    "/games/{over}/moves.txt": (EVERYONE, NOBODY),
    "/solve/": (EVERYONE, EVERYONE),
    "/solve/draft/": (NOBODY, EVERYONE),
    "/pastes/{paste}/answer/": (EVERYONE, NOBODY),
    "/pastes/{paste}/steps/": (EVERYONE, NOBODY),
    "/pastes/{paste}/": (EVERYONE, EVERYONE),
    "/pastes/{paste}/solution/": (EVERYONE, EVERYONE),
    "/deals/": (EVERYONE, NOBODY),
    "/deals/threecell/": (EVERYONE, NOBODY),
    "/my-game/": (NOBODY, EVERYONE),
    "/deals/threecell/2/": (EVERYONE, EVERYONE),
    "/deals/threecell/2/solution/": (EVERYONE, EVERYONE),
    "/new/": (NOBODY, EVERYONE),
    "/streak/": (EVERYONE, PLAYERS),
    "/streak/freecell/": (EVERYONE, PLAYERS),
    "/daily/": (EVERYONE, EVERYONE),
    "/daily/2024-01-01/": (EVERYONE, EVERYONE),
    "/seasons/": (EVERYONE, NOBODY),
    "/seasons/2024-01/": (EVERYONE, NOBODY),
    "/tournaments/": (EVERYONE, NOBODY),
    "/tournaments/{week}/": (EVERYONE, NOBODY),
    "/tournaments/{week}/1/": (NOBODY, PLAYERS),
    "/puzzles/": (EVERYONE, NOBODY),
    "/puzzles/1/": (EVERYONE, EVERYONE),
    "/puzzles/1/again/": (EVERYONE, EVERYONE),
    "/puzzles/mine/{lost}/": (OWNER, OWNER),
    "/puzzles/mine/{lost}/again/": (OWNER, OWNER),
    "/games/{puzzle}/answer/": (OWNER, OWNER),
    "/games/{puzzle}/why/": (OWNER, OWNER),
    "/matches/": (EVERYONE, EVERYONE),
    "/matches/{match}/": (EVERYONE, EVERYONE),
    "/matches/{match}/progress/": (EVERYONE, NOBODY),
    "/matches/{match}/lifelines/": (NOBODY, NOBODY),
    "/matches/{match}/here/": (NOBODY, OWNER),
    "/matches/{match}/go/": (NOBODY, OWNER),
    "/matches/{match}/close/": (NOBODY, OWNER),
    "/matches/{match}/rematch/": (NOBODY, OWNER),
    "/games/{in_match}/": (OWNER, OWNER),
    "/games/{in_match}/replay/": (NOBODY, NOBODY),
    "/games/{in_match}/compare/": (NOBODY, NOBODY),
    "/games/{in_match}/par/": (NOBODY, NOBODY),
    "/games/{in_match}/review/": (NOBODY, NOBODY),
    "/games/{in_match}/solution/": (NOBODY, NOBODY),
    "/games/{in_match}/board.txt": (NOBODY, NOBODY),
    "/more-games/": (EVERYONE, NOBODY),
    "/rules/penguin/": (EVERYONE, NOBODY),
    "/leaderboards/": (EVERYONE, NOBODY),
    "/players/owner/": (EVERYONE, NOBODY),
    "/players/owner/follow/": (NOBODY, PLAYERS),
    "/players/owner/unfollow/": (NOBODY, PLAYERS),
    "/following/": (EVERYONE, NOBODY),
    "/following/switch/": (NOBODY, PLAYERS),
    "/leagues/": (EVERYONE, PLAYERS),
    "/leagues/{league}/": (EVERYONE, EVERYONE),
    "/leagues/{old_link}/": (MEMBERS, MEMBERS),
    "/leagues/{league}/members/": (MEMBERS, NOBODY),
    "/leagues/{league}/members/{member}/": (OWNER, OWNER),
    "/leagues/{league}/rename/": (NOBODY, OWNER),
    "/leagues/{league}/link/": (NOBODY, OWNER),
    "/leagues/{league}/leave/": (NOBODY, PLAYERS),
    "/settings/": (EVERYONE, EVERYONE),
    "/language/": (EVERYONE, EVERYONE),
    "/how-to-play/": (EVERYONE, NOBODY),
    "/learn/": (EVERYONE, NOBODY),
    "/learn/aces/": (NOBODY, EVERYONE),
    "/guided-game/": (NOBODY, EVERYONE),
    "/guided-game/decline/": (NOBODY, EVERYONE),
    "/about/": (EVERYONE, NOBODY),
    "/decks/traditional/": (EVERYONE, NOBODY),
    "/robots.txt": (EVERYONE, NOBODY),
    "/sitemap.xml": (EVERYONE, NOBODY),
    "/deals/threecell/2/preview.png": (EVERYONE, NOBODY),
    "/games/{open}/preview.png": (EVERYONE, NOBODY),
    "/games/{over}/preview.png": (EVERYONE, NOBODY),
    "/manifest.webmanifest": (EVERYONE, NOBODY),
    "/install/offer/": (EVERYONE, NOBODY),
    "/service-worker.js": (EVERYONE, NOBODY),
    "/offline/": (EVERYONE, NOBODY),
    "/offline/kit/": (EVERYONE, NOBODY),
    "/offline/table/penguin/": (EVERYONE, NOBODY),
    "/offline/games/{mark}/threecell/2/00000000000000/": (OWNER, OWNER),
    "/favicon.ico": (EVERYONE, NOBODY),
    "/healthz": (EVERYONE, NOBODY),
    "/accounts/": (PLAYERS, NOBODY),
    "/accounts/signup/": (EVERYONE, EVERYONE),
    "/accounts/login/": (EVERYONE, EVERYONE),
    "/accounts/logout/": (EVERYONE, EVERYONE),
    "/accounts/inactive/": (EVERYONE, NOBODY),
    "/accounts/email/": (PLAYERS, PLAYERS),
    "/accounts/data/": (PLAYERS, NOBODY),
    "/accounts/delete/": (PLAYERS, PLAYERS),
    "/accounts/password/change/": (PLAYERS, PLAYERS),
    "/accounts/password/reset/": (EVERYONE, EVERYONE),
    "/accounts/password/reset/done/": (EVERYONE, NOBODY),
    "/accounts/password/reset/key/done/": (EVERYONE, NOBODY),
    "/accounts/password/reset/key/1-wrong/": (EVERYONE, EVERYONE),
}


def fill_site(guest):
    """A visitor for each role, and what goes in the addresses' blanks."""
    owner = sign_up("owner")
    Player.objects.create_superuser("staff", password=PASSWORD)
    owner.submit("/streak/")
    over = win(owner)
    owner.submit("/streak/")
    under_way = first_move(owner)
    owner.open(DEAL_1)
    owner.play(STUCK_1)
    lost = owner.command("resign")
    owner.open("/puzzles/")
    owner.open(sample("escape").path)
    games = {"lost": lost, "puzzle": owner.play(sample("escape").wrong)}
    owner.open(DEAL_1)
    games |= {"over": over, "open": under_way, "practice": owner.play("3a")}
    owner.submit("/matches/")
    owner.submit(Match.objects.get().get_absolute_url())
    games["in_match"] = owner.command("resign")
    guest.submit("/solve/", board="3")
    guest.get("/tournaments/")
    names = {name: page.url.split("/")[-2] for name, page in games.items()}
    names |= {"paste": Paste.objects.get().code, "week": Tournament.objects.get().slug}
    names["match"] = Match.objects.get().code
    names["mark"] = mark_of(Owner(Player.objects.get(username="owner").pk))
    owner.submit("/leagues/", name="Office")
    names["old_link"] = League.objects.get().code
    owner.submit(f"/leagues/{names['old_link']}/link/")
    other = sign_up("other")
    other.submit(League.objects.get().get_absolute_url())
    names |= {"league": League.objects.get().code, "member": Player.objects.latest("pk").pk}
    return {
        "guest": guest,
        "owner": owner,
        "other": other,
        "staff": sign_in("staff"),
    }, names


def without_trace(visitor, method, path, fields=None, follow=False, headers=None):
    """A request that leaves the database, and the visitor's cookies, as they were."""
    twin = Visitor()
    twin.client.cookies.load({name: kept.value for name, kept in visitor.client.cookies.items()})
    with transaction.atomic():
        response = twin.request(method, path, fields, headers, follow=follow)
        transaction.set_rollback(True)
    return response
