"""Outside programs. A missing one skips the test, or fails it when CI=true."""

import os
import shutil
import socket
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def require(*names, how):
    for name in names:
        if name and (path := shutil.which(name)):
            return path
    message = f"{next(filter(None, names))} was not found. {how}"
    if os.environ.get("CI") == "true":
        pytest.fail(message)
    pytest.skip(message)


def chromium():
    return require(
        os.environ.get("THREECELL_CHROMIUM"),
        "chromium-headless-shell",  # opens a page in half the time
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "chrome",
        how="Install it (apt-get install chromium), or give its path in THREECELL_CHROMIUM.",
    )


def freecell_solver(program="fc-solve"):
    return require(program, how="Install it with: apt-get install freecell-solver-bin")


def output_of(*command, text=None):
    return subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
