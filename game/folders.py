import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """Where state is kept. The folder may not exist yet."""
    chosen = os.environ.get("THREECELL_DATA_DIR")
    return Path(chosen).expanduser().absolute() if chosen else user_data_path("threecell", False)
