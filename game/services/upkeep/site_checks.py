"""Whether a database holds a site that this version, with this secret key, can work on."""

from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.migrations.loader import MigrationLoader

from game.services.errors import Refused

WRONG_KEY = (
    "This secret key isn't the one that signed the site's sessions. Unless you changed it on "
    "purpose, check THREECELL_SECRET_KEY and THREECELL_DATA_DIR."
)


def _migrations(alias: str) -> tuple[set[str], set[str]]:
    """Those that the database has had, and those that this version has."""
    loader = MigrationLoader(connections[alias])
    applied = {name for app, name in loader.applied_migrations if app == "game"}
    return applied, {name for app, name in loader.graph.nodes if app == "game"}


def refuse_if_newer(alias: str = DEFAULT_DB_ALIAS) -> None:
    applied, known = _migrations(alias)
    if applied - known:
        raise Refused("That data was stored by a newer ThreeCell. Upgrade first.")


def require_site() -> None:
    """Without its settings, as under cron, a command would work on a new and empty site."""
    refuse_if_newer()
    applied, known = _migrations(DEFAULT_DB_ALIAS)
    if not applied:
        raise Refused(
            f"There is no site in {connections[DEFAULT_DB_ALIAS].settings_dict['NAME']}. "
            "Check THREECELL_DATA_DIR and DATABASE_URL, or run `threecell serve` to make one."
        )
    if known - applied:
        raise Refused("This site is from an older ThreeCell. Run `threecell migrate` first.")


def has_wrong_key() -> bool:
    newest = Session.objects.order_by("-expire_date").values_list("session_data", flat=True).first()
    try:
        if newest:
            signing.loads(newest, salt=SessionStore().key_salt)
    except signing.BadSignature:
        return True
    return False
