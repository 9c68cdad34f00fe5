import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Where state is kept. The folder may not exist yet."""
    chosen = os.environ.get("THREECELL_DATA_DIR")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("threecell", False)


def secret_key_file() -> Path:
    return data_folder() / "secret-key"


def write_secret_key(key: str) -> None:
    """Readable by its owner alone."""
    with open(
        os.open(secret_key_file(), os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w"
    ) as file:
        file.write(key)
