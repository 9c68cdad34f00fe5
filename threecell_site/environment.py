"""Reads the environment variables that configure a site, and refuses wrong values."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import dj_database_url

from threecell_site.errors import StartupError


def database(data_folder: Path) -> dict[str, Any]:
    url = os.environ.get("DATABASE_URL", "").strip()
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_folder / "threecell.sqlite3",
            "CONN_MAX_AGE": None,
            "OPTIONS": {
                # Writers queue for the lock up front; upgrading a read lock would fail at once.
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
            },
        }
    wrong = StartupError("DATABASE_URL must look like postgres://user:password@host:5432/name.")
    if not url.startswith(("postgres://", "postgresql://")):
        raise wrong
    try:
        config = dict(dj_database_url.parse(url, conn_max_age=None))
    except ValueError:
        raise wrong from None
    if not config["NAME"]:
        raise wrong
    if not find_spec("psycopg"):
        raise StartupError('DATABASE_URL needs the PostgreSQL driver: pip install ".[postgres]".')
    return config
