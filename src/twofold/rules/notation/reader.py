"""Sorting a stream's lines into whole boards, rows, brackets, gaps and titles."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.notation import MAX_BOARD_TEXT, SQUARE_BY_CELLS, TOO_LONG
from twofold.rules.notation.fields import QUOTES, Row, is_comment, is_title, split_rows
from twofold.rules.notation.foreign import game_state_board, hex_board, is_game_state
from twofold.rules.notation.grid import Grid, board_of
from twofold.rules.notation.nested import BRACKET, Table, depth_change, split_tables
from twofold.rules.size import MAX_SIDE

MAX_TITLE_LINES = 20
_PLAIN = str.maketrans("│┃║", "|||", "\ufeff\r\n")
_RULE_MARKS = re.compile(r"[-=+:|`\s\u2500-\u257f]*")
_RULE_RUN = re.compile(r"[-=`\u2500-\u257f]{2}")
_LABEL = re.compile(r"\s*[^\W\d][\w .]{0,40}[:=]")


class Reader:
    """Feed it lines, and it gives each board that they complete.

    Text may stand above the first board, and then above any. Where the first had none, later
    text is a mistake, since to skip it would put the answers out of step with the lines.
    """

    def __init__(self, *, after_board: bool) -> None:
        self._found_board = after_board
        self._allows_titles = not after_board
        self._titles: list[tuple[int, str]] = []  # Since the last board.
        self._grid, self._grid_line = Grid(), 0
        self._bracketed, self._bracket_line, self._depth = "", 0, 0

    def feed(self, number: int, line: str) -> Iterator[Board]:
        with _naming_line(number):
            if len(line) + len(self._bracketed) > MAX_BOARD_TEXT:
                raise InvalidError(TOO_LONG)
            if "\0" in line:
                raise InvalidError("this is not UTF-8 text: save the board as UTF-8, or as CSV")
            yield from self._sort(number, line.translate(_PLAIN))

    def finish(self) -> Iterator[Board]:
        if self._bracketed:
            raise _LineError(self._bracket_line, "a bracket is never closed")
        yield from self._end_grid()
        if self._titles and not self._found_board:
            raise _not_a_board(*self._titles[0])

    def _sort(self, number: int, line: str) -> Iterator[Board]:
        label = _LABEL.match(line)
        values = line[label.end() :].lstrip() if label else line
        is_rule = bool(_RULE_MARKS.fullmatch(line) and _RULE_RUN.search(line))
        if is_comment(line) and not self._bracketed:
            yield from self._add_title(number, line)
        elif self._bracketed or depth_change(line) > 0 or is_game_state(line):
            yield from self._add_bracketed(number, line)
        elif is_rule or ("\t" not in line and not line.strip()):
            yield from self._add_gap(is_rule=is_rule)
        elif board := hex_board(values.strip().strip(QUOTES + ",;")):
            yield from self._add_board(board)
        elif is_title(line):
            yield from self._add_title(number, line)
        elif BRACKET.search(line):
            yield from self._add_bracketed(number, line)
        else:
            yield from self._add_table(number, split_rows(values))

    def _add_bracketed(self, number: int, line: str) -> Iterator[Board]:
        if not self._bracketed:
            self._bracket_line, self._depth = number, 0
        self._bracketed += line + " "
        self._depth += depth_change(line)
        if self._depth > 0:
            return
        text, self._bracketed = self._bracketed, ""
        with _naming_line(self._bracket_line):
            if is_game_state(text):
                yield from self._add_board(game_state_board(text))
                return
            for table in split_tables(text):
                yield from self._add_table(self._bracket_line, table)

    def _add_table(self, number: int, table: Table) -> Iterator[Board]:
        if len(table) > 1:
            yield from self._add_board(board_of(table))
            return
        row = _unpadded(table[0])
        if not row or self._grid.is_filler(row):
            yield from self._add_gap(is_rule=False)
        elif len(row) > MAX_SIDE:
            yield from self._add_board(_square(row))
        else:
            if not self._grid:
                self._grid, self._grid_line = Grid(under_title=bool(self._titles)), number
            self._grid.add(row)

    def _add_gap(self, *, is_rule: bool) -> Iterator[Board]:
        if self._grid.ends_at_gap(is_rule=is_rule):
            yield from self._end_grid()

    def _add_title(self, number: int, line: str) -> Iterator[Board]:
        yield from self._end_grid()
        if self._allows_titles:
            self._titles.append((number, line))
        elif not is_comment(line):
            raise _not_a_board(number, line)
        if len(self._titles) > MAX_TITLE_LINES:
            raise _not_a_board(*self._titles[0])

    def _add_board(self, board: Board) -> Iterator[Board]:
        yield from self._end_grid()
        yield self._found(board)

    def _end_grid(self) -> Iterator[Board]:
        if self._grid:
            grid, self._grid = self._grid, Grid()
            with _naming_line(self._grid_line):
                yield from map(self._found, grid.boards())

    def _found(self, board: Board) -> Board:
        if not self._found_board:
            self._found_board, self._allows_titles = True, bool(self._titles)
        self._titles.clear()
        return board


def _unpadded(row: Row) -> Row:
    """A long line without the blanks at its ends, where they cannot be empty cells."""
    if len(row) <= MAX_SIDE:
        return row
    written = [index for index, cell in enumerate(row) if cell is not None]
    core = row[written[0] : written[-1] + 1] if written else []
    may_be_cells = None in core or (0 not in core and len(row) in SQUARE_BY_CELLS)
    return row if core and may_be_cells else core


def _square(row: Row) -> Board:
    if len(row) not in SQUARE_BY_CELLS:
        raise InvalidError(
            f"{len(row)} values do not make a square board of up to {MAX_SIDE}x{MAX_SIDE}:"
            " 4x4 has 16, and other shapes need / between the rows"
        )
    return Board((tile or 0 for tile in row), SQUARE_BY_CELLS[len(row)])


class _LineError(InvalidError):
    def __init__(self, number: int, cause: object) -> None:
        super().__init__(f"line {number}: {cause}")


def _not_a_board(number: int, line: str) -> _LineError:
    return _LineError(number, f"{quoted(line.strip())} is not a board: write tiles, as in 2,0/0,4")


@contextmanager
def _naming_line(number: int) -> Iterator[None]:
    try:
        yield
    except _LineError:
        raise
    except InvalidError as error:
        raise _LineError(number, error) from None
