"""`threecell serve`: migrate, collect static files and serve."""

import argparse
import errno
import socket

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from filelock import FileLock
from waitress.server import create_server

from game.solver import runtime
from threecell_site.errors import StartupError

THREADS = runtime.ADMITTED + 4  # so a queue for the solver never takes them all
CONNECTIONS = 1000  # waitress's default of 100 stalls once that many browsers sit idle


def run(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="threecell serve", description="Run the site.")
    parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves your whole network")
    parser.add_argument("--port", type=int, default=8000, help="0 picks a free port")
    options = parser.parse_args(arguments)

    django.setup()
    listener = _bind(options.host, options.port)
    runtime.warm_up()
    _prepare()

    from threecell_site.wsgi import application

    server = create_server(
        application,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        ident="threecell",
    )
    host = f"[{options.host}]" if ":" in options.host else options.host
    print(f"ThreeCell is ready at http://{host}:{listener.getsockname()[1]}/", flush=True)
    server.run()


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not 0 <= port <= 65535:
        raise StartupError(f"--port must be from 0 to 65535, not {port}.")
    try:
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise StartupError(
                f"port {port} is already in use. Choose another with --port."
            ) from None
        raise StartupError(f"cannot listen on {host}:{port} ({error.strerror}).") from None


def _prepare() -> None:
    with FileLock(settings.DATA_DIR / "start.lock"):
        try:
            call_command("migrate", verbosity=0, interactive=False)
        except DatabaseError as error:
            raise StartupError(f"cannot use the database: {str(error).splitlines()[0]}") from None
        finally:
            connection.close()
        call_command("collectstatic", verbosity=0, interactive=False)
