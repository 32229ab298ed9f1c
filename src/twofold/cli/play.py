"""Play 2048 in the terminal. Every move is saved, and the last game resumes."""

import sys
from argparse import ArgumentParser, Namespace

from twofold.bots.builtin import DEFAULT_BOT
from twofold.cli.arguments import add_bot, add_seed, add_size, whole_number
from twofold.records.record_json import record_to_json
from twofold.records.saves import Saves
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, TwofoldError
from twofold.terminal import wording
from twofold.terminal.session import Session
from twofold.terminal.thinker import Thinker

LAST_PLAYED = 0  # What `--export` means with no number.


def add_arguments(parser: ArgumentParser) -> None:
    add_size(parser, default=None)
    add_seed(parser, help="start a new game; the same seed gives the same tiles")
    parser.add_argument("--board", type=Board.parse, help="practise from this board")
    parser.add_argument("--new", action="store_true", help="start a new game, and do not resume")
    add_bot(parser, DEFAULT_BOT)
    parser.add_argument("--plain", action="store_true", help="play line by line (screen readers)")
    saved = parser.add_argument_group("saved games").add_mutually_exclusive_group()
    saved.add_argument("--games", action="store_true", help="list them")
    saved.add_argument("--stats", action="store_true", help="print best scores and statistics")
    saved.add_argument("--resume", type=whole_number(), metavar="N", help="go on with game N")
    saved.add_argument(
        "--export",
        type=whole_number(),
        nargs="?",
        const=LAST_PLAYED,
        metavar="N",
        help="print game N (default: the last played) as a record for `twofold replay`",
    )


def run(arguments: Namespace) -> int:
    reporting = arguments.games or arguments.stats or arguments.export is not None
    _check(arguments, reporting)
    saves = Saves()
    try:
        with saves:
            return _report(saves, arguments) if reporting else _play(saves, arguments)
    finally:
        trouble = [saves.trouble] if saves.trouble else []
        for notice in saves.take_notices() + trouble:
            print(f"twofold: {wording.printable(notice)}", file=sys.stderr)


def _check(arguments: Namespace, reporting: bool) -> None:
    board, size = arguments.board, arguments.size
    if board and size not in (None, board.size):
        raise InvalidError(f"the board is {board.size}, but --size says {size}")
    if (reporting or arguments.resume) and (arguments.new or board or arguments.seed is not None):
        raise InvalidError("--new, --seed and --board start a game; they do not pick a saved one")
    if not (reporting or arguments.plain or (sys.stdin.isatty() and sys.stdout.isatty())):
        raise TwofoldError(
            "the game needs a terminal. In a pipe, use the filters (twofold new | twofold step left"
            " | twofold view), or --plain; `twofold --help` lists the rest"
        )


def _report(saves: Saves, arguments: Namespace) -> int:
    games = (game for game in saves.games(arguments.size) if not game.blank)
    if arguments.games:
        print(wording.plain_table(wording.GAME_COLUMNS, list(map(wording.game_row, games))))
    elif arguments.stats:
        print(wording.plain_table(wording.STATISTICS_COLUMNS, wording.statistics_rows(games)))
    elif game := saves.game(arguments.export) if arguments.export else next(games, None):
        print(record_to_json(game.record()), end="")
    else:
        raise InvalidError("no game has been played yet")
    return 0


def _play(saves: Saves, arguments: Namespace) -> int:
    if arguments.resume:
        game = saves.game(arguments.resume)
        session = Session(saves, game, wording.resumed(game))
    else:
        session = Session.begin(
            saves, arguments.size, arguments.seed, arguments.board, new=arguments.new
        )
    with Thinker(arguments.bot) as thinker:
        if arguments.plain:
            from twofold.terminal.plain import PlainGame

            PlainGame(session, thinker).run()
            return 0
        from twofold.terminal.app import TwofoldApp

        # A bot that was asked for by name is loaded at once, so that a mistake in it shows.
        app = TwofoldApp(session, thinker, wake_bot=arguments.bot != DEFAULT_BOT)
        app.run()
        return app.return_code or 0
