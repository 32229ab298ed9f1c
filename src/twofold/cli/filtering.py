"""What the filters share: where boards come from, how each is answered, and whether in colour."""

from __future__ import annotations

import io
import os
import sys
from argparse import Action

from twofold.rules.errors import InvalidError
from twofold.rules.notation import MAX_BOARD_TEXT, parse_board, read_boards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace
    from collections.abc import Callable, Iterable, Iterator

    from twofold.rules.board import Board

DONE, NOTHING_TO_DO = 0, 1
_STD_OUTPUT_HANDLE = -11
_PROCESSED_OUTPUT, _VIRTUAL_TERMINAL_PROCESSING = 1, 4


class BoardSource:
    """The board of `--board`, or else each board on standard input, read as they are wanted."""

    def __init__(self) -> None:
        self.text: str | None = None
        self.exponents = False

    def __iter__(self) -> Iterator[Board]:
        if self.text is None:
            return _boards_on_stdin(self.exponents)
        try:
            return iter([parse_board(self.text, exponents=self.exponents)])
        except InvalidError as error:
            raise InvalidError(f"--board: {error}") from None


class _SetSource(Action):
    def __call__(self, _: object, arguments: Namespace, value: object, *__: object) -> None:
        if isinstance(value, str):
            arguments.board.text = value
        else:
            arguments.board.exponents = True


def add_board(parser: ArgumentParser) -> None:
    """Add `--board` and `--exponents`, which together make `arguments.board` a BoardSource."""
    parser.add_argument(
        "--board",
        action=_SetSource,
        default=BoardSource(),
        help="a board, such as 2,0,0/0,4,0/0,0,0 (default: every board on standard input)",
    )
    parser.add_argument(
        "--exponents",
        action=_SetSource,
        nargs=0,
        dest="board",
        help="the input has 1 for a 2, 2 for a 4, 3 for an 8, and so on",
    )


def answer_each(boards: Iterable[Board], answer: Callable[[Board], tuple[object, bool]]) -> int:
    """Print each board's answer at once. `answer` also says whether it could do anything."""
    status = NOTHING_TO_DO
    for board in boards:
        reply, did_something = answer(board)
        sys.stdout.write(f"{reply}\n")
        sys.stdout.flush()  # The next board may wait on this answer.
        if did_something:
            status = DONE
    return status


def _boards_on_stdin(exponents: bool) -> Iterator[Board]:
    if sys.stdin and sys.stdin.isatty():
        print("Type or paste boards. An empty line ends a grid, and Ctrl-C stops.", file=sys.stderr)
    board = None
    for board in read_boards(stdin_lines(), exponents=exponents):
        yield board
    if board is None:
        raise InvalidError("there is no board on standard input: pipe one in, or give --board")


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


def wants_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    return _enable_escape_codes()


def _enable_escape_codes() -> bool:
    """A Windows console prints them as text until it is asked not to. An old one refuses."""
    if sys.platform != "win32":
        return True
    import ctypes
    from ctypes import wintypes

    kernel32 = ctypes.WinDLL("kernel32")
    kernel32.GetStdHandle.restype = wintypes.HANDLE
    console, mode = wintypes.HANDLE(kernel32.GetStdHandle(_STD_OUTPUT_HANDLE)), wintypes.DWORD()
    if not kernel32.GetConsoleMode(console, ctypes.byref(mode)):
        return False
    wanted = mode.value | _PROCESSED_OUTPUT | _VIRTUAL_TERMINAL_PROCESSING
    return bool(kernel32.SetConsoleMode(console, wanted))
