"""The folder that holds the SQLite file, the secret key and other state."""

import os
import secrets
import tempfile
from pathlib import Path

from filelock import FileLock

from game.folders import data_folder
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


def secret_key(folder: Path) -> str:
    """Made once, readable by its owner alone."""
    path = folder / "secret-key"
    try:
        with FileLock(folder / "secret-key.lock"):
            if not path.exists() or not path.stat().st_size:
                with open(os.open(path, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
                    file.write(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise StartupError(f"cannot use the secret key {path} ({error.strerror}).") from error
