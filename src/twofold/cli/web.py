"""Serve the canvas game on this machine, and open it in the browser."""

import argparse
import contextlib
import sys
import threading
import webbrowser

from twofold.cli.arguments import whole_number
from twofold.server.app import create_app
from twofold.server.serving import address_of, listen, server_for

DEFAULT_PORT = 2048
MAX_PORT = 65535


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=whole_number(0, MAX_PORT),
        default=DEFAULT_PORT,
        metavar="N",
        help=f"each port has its own saved games; 0 takes any free one (default: {DEFAULT_PORT})",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open the browser")


def run(arguments: argparse.Namespace) -> int:
    with listen(arguments.port) as listener, contextlib.suppress(KeyboardInterrupt):
        address = address_of(listener)
        print(f"Twofold is at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        if not arguments.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server_for(create_app()).run([listener])
    return 0
