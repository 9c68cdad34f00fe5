"""The folder that holds the SQLite file, the secret key and other state."""

import secrets
import tempfile
from pathlib import Path

from filelock import FileLock

from game.folders import data_folder, secret_key_file, write_secret_key
from threecell_site.errors import StartupError


def prepare() -> Path:
    folder = data_folder()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise StartupError(
            f"cannot write to the data folder {folder} ({error.strerror}). "
            "Set THREECELL_DATA_DIR to a folder that you can write to."
        ) from error
    return folder


def secret_key() -> str:
    """Made once, and kept."""
    path = secret_key_file()
    try:
        with FileLock(path.with_suffix(".lock")):
            if not path.exists():
                write_secret_key(secrets.token_urlsafe(50))
            key = path.read_text("ascii", "ignore").strip()
    except OSError as error:
        raise StartupError(f"cannot use the secret key {path} ({error.strerror}).") from error
    if len(key) < 50:
        raise StartupError(
            f"the secret key {path} is damaged. Restore it, or delete it for a new one."
        )
    return key
