"""Serve the canvas game and its coach on this machine, and open it in the browser."""

import argparse
import contextlib
import sys
import threading
import webbrowser

from twofold.bots.builtin import DEFAULT_BOT
from twofold.bots.loading import is_builtin, load_bot
from twofold.cli.arguments import add_bot
from twofold.numerals import whole_number
from twofold.rules.size import STANDARD
from twofold.server.advisers import Advisers
from twofold.server.app import create_app
from twofold.server.bots import BotList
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
    add_bot(parser, DEFAULT_BOT)
    parser.add_argument(
        "--allow-origin",
        type=parse_origin,
        action="append",
        default=[],
        metavar="URL",
        help="let pages at this address ask for moves too; may be repeated",
    )


def run(arguments: argparse.Namespace) -> int:
    bots, own_bots = BotList(arguments.bot), {}
    with contextlib.ExitStack() as stack, contextlib.suppress(KeyboardInterrupt):
        listener = stack.enter_context(listen(arguments.port))
        if bots.has_own:
            own_bots[bots.default] = bot = stack.enter_context(load_bot(arguments.bot))
            if not is_builtin(arguments.bot):
                bot.prepare(STANDARD)  # So that a file that cannot load is named here and now.
        address = address_of(listener)
        print(f"Twofold is at {address} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        if not arguments.no_open:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        advisers = Advisers(own_bots=own_bots)
        app = create_app(advisers, bots=bots, origins=arguments.allow_origin, warm_up=True)
        server_for(app).run([listener])
    return 0
