"""Boards as text, in every form that people bring (docs/formats.md).

The form that Twofold prints is read here. The readers of the others load only when one is met.
The page has a twin of them, and tests/cases/boards.json holds the two together.
"""

from __future__ import annotations

from twofold.rules.board import TILES, Board
from twofold.rules.errors import InvalidError, message, quoted
from twofold.rules.size import MAX_SIDE, Size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

MAX_BOARD_TEXT = 100_000  # Characters. The longest form, an indented 8x8 gameState, takes 20,000.
TILE_BY_TEXT = {str(tile): tile for tile in TILES}
# A line of this many values is a whole board, and a shorter one is a row.
SQUARE_BY_CELLS = {side * side: Size(side, side) for side in range(3, MAX_SIDE + 1)}


def parse_board(text: str, *, exponents: bool = False) -> Board:
    """The one board in `text`. With `exponents`, 1 stands for 2, 2 for 4, and so on."""
    if not isinstance(text, str):
        raise InvalidError(f"{quoted(text)} is not text: for rows of tiles, use Board.from_rows")
    if len(text) > MAX_BOARD_TEXT:
        raise InvalidError(message("board-too-long", most=f"{MAX_BOARD_TEXT:,}"))
    lines = text.splitlines()
    try:
        boards = list(read_boards(lines, exponents=exponents, skip_text=True))
    except InvalidError as error:
        if len(lines) > 1:
            raise
        raise InvalidError(str(error).removeprefix("line 1: ")) from None
    if len(boards) != 1:
        raise InvalidError(message("not-one-board", count=len(boards) or "none"))
    return boards[0]


def read_boards(
    lines: Iterable[str], *, exponents: bool = False, skip_text: bool = False
) -> Iterator[Board]:
    """Each board, as soon as the line that completes it is read. Errors name the line.

    Where boards stand one to a line with no title, text among them is an error, since skipping it
    would put a filter's answers out of step with its input. `skip_text` skips it all the same.
    """
    numbered = enumerate(lines, 1)
    for number, line in numbered:
        board = None if exponents else _as_printed(line)
        if board is None:
            from itertools import chain

            from twofold.rules.notation.reader import boards_in

            rest = chain([(number, line)], numbered)
            yield from boards_in(rest, exponents, skip_text, after_board=number > 1)
            return
        yield board


def _as_printed(line: str) -> Board | None:
    try:
        rows = [
            [TILE_BY_TEXT[value] for value in row.split(",")]
            for row in line.removesuffix("\n").split("/")
        ]
        if len(rows) > 1:
            return Board.from_rows(rows)
        return Board(rows[0], SQUARE_BY_CELLS[len(rows[0])])
    except (KeyError, InvalidError):
        return None
