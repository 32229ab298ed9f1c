"""What the filters share: where boards come from, and how each is answered."""

from __future__ import annotations

import io
import os
import sys

from twofold.rules.errors import InvalidError
from twofold.rules.notation import MAX_BOARD_TEXT, parse_board, read_boards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser
    from collections.abc import Callable, Iterator

    from twofold.rules.board import Board

DONE, NOTHING_TO_DO = 0, 1


def add_board(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        type=parse_board,
        help="a board, such as 2,0,0/0,4,0/0,0,0 (default: every board on standard input)",
    )


def answer_each(given: Board | None, answer: Callable[[Board], tuple[object, bool]]) -> int:
    """Print each board's answer at once. `answer` also says whether it could do anything."""
    status = NOTHING_TO_DO
    for board in [given] if given else boards_on_stdin():
        reply, did_something = answer(board)
        sys.stdout.write(f"{reply}\n")
        sys.stdout.flush()  # The next board may wait on this answer.
        if did_something:
            status = DONE
    return status


def boards_on_stdin() -> Iterator[Board]:
    if sys.stdin and sys.stdin.isatty():
        print("Type or paste boards. An empty line ends a grid, and Ctrl-C stops.", file=sys.stderr)
    board = None
    for board in read_boards(stdin_lines()):
        yield board
    if board is None:
        raise InvalidError("there is no board on standard input: pipe one in, or give --board")


def wants_colour() -> bool:
    return (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )


def stdin_lines() -> Iterator[str]:
    """Each line of standard input as it arrives, in any encoding that `twofold.text` reads."""
    from twofold.text import text_stream  # A filter that is given --board starts faster without.

    if sys.stdin is None:
        return
    text = sys.stdin
    if isinstance(text, io.TextIOWrapper):
        data = text.buffer
        buffered = data if isinstance(data, io.BufferedReader) else io.BufferedReader(data)
        if not buffered.peek(1):  # A terminal reports the end only once.
            return
        text = text_stream(buffered)
    while line := text.readline(MAX_BOARD_TEXT + 1):
        yield line
