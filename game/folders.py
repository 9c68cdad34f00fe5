import os
import tempfile
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Where state is kept. The folder may not exist yet."""
    chosen = os.environ.get("THREECELL_DATA_DIR")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("threecell", False)


def secret_key_file() -> Path:
    return data_folder() / "secret-key"


def write_secret_key(key: str) -> None:
    """Whole or not at all, and readable by its owner alone."""
    with tempfile.NamedTemporaryFile("w", dir=data_folder(), delete=False) as file:
        file.write(key)
        file.flush()
        os.fsync(file.fileno())
    os.replace(file.name, secret_key_file())
