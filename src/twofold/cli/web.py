"""Serve the canvas game and its coach on this machine, and open it in the browser."""

import argparse
import contextlib
import sys
import threading
import webbrowser

from twofold.bots.builtin import DEFAULT_BOT
from twofold.cli.arguments import whole_number
from twofold.server.api import builtin_name
from twofold.server.app import create_app
from twofold.server.origins import parse_origin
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
    parser.add_argument(
        "--bot",
        type=builtin_name,
        default=DEFAULT_BOT,
        help=f"the built-in bot for requests that name none (default: {DEFAULT_BOT})",
    )
    parser.add_argument(
        "--allow-origin",
        type=parse_origin,
        action="append",
        default=[],
        metavar="URL",
        help="let pages at this address ask for moves too; may be repeated",
    )


def run(arguments: argparse.Namespace) -> int:
    with listen(arguments.port) as listener, contextlib.suppress(KeyboardInterrupt):
        address = address_of(listener)
        print(f"Twofold is at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        if not arguments.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        app = create_app(bot=arguments.bot, origins=arguments.allow_origin, warm_up=True)
        server_for(app).run([listener])
    return 0
