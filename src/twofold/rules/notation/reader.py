"""Sorting a stream's lines into whole boards, rows, brackets, gaps and text."""

import re
from collections.abc import Iterator

from twofold.rules.board import Board
from twofold.rules.errors import InvalidError
from twofold.rules.notation import MAX_BOARD_TEXT, TOO_LONG, brackets, foreign, lines
from twofold.rules.notation.cells import Row, board_of, split_rows
from twofold.rules.notation.grid import Grid
from twofold.rules.notation.header import Header, check_coordinates, header_in
from twofold.rules.notation.lines import Line, LineError, naming_line
from twofold.rules.notation.padding import whole_board, without_padding

MAX_TEXT_LINES = 20
_EXPONENTS_LABEL = re.compile(r"\s*exponents\s*:", re.IGNORECASE)


class Reader:
    """Takes lines one at a time, and gives each board that they complete."""

    def __init__(self, *, exponents: bool, skip_text: bool, after_board: bool) -> None:
        self._exponents = exponents
        self._skips_text = skip_text
        self._found_board = after_board
        self._text: list[Line] = []  # Since the last board.
        self._header: Header | None = None
        self._grid: Grid | None = None
        self._bracketed: Line | None = None  # Lines joined until their brackets close.
        self._depth = 0

    def feed(self, number: int, text: str) -> Iterator[Board]:
        with naming_line(number):
            if len(text) + len(self._bracketed.text if self._bracketed else "") > MAX_BOARD_TEXT:
                raise InvalidError(TOO_LONG)
            if "\0" in text:
                raise InvalidError("this is not text: save the board as CSV or plain text")
            text = lines.plain(text)
            if label := _EXPONENTS_LABEL.match(text):
                self._exponents, text = True, text[label.end() :]
            yield from self._sort(Line(number, foreign.link_board(text) or text))

    def finish(self) -> Iterator[Board]:
        if self._bracketed:
            raise LineError(self._bracketed.number, "a bracket is never closed")
        yield from self._end_grid()
        if self._text and not self._found_board:
            raise _not_a_board(self._text[0])

    def _sort(self, line: Line) -> Iterator[Board]:
        text = line.text
        label, values = lines.split_label(text)
        if lines.is_comment(text):
            yield from () if self._bracketed else self._add_text(line)
        elif self._bracketed or brackets.opens_brackets(text):
            yield from self._add_bracketed(line)
        elif not text.strip(" "):
            yield from self._add_gap()
        elif lines.is_rule(text, under_header=self._is_under_header()):
            yield from self._add_gap(text)
        elif board := foreign.code_board(label, values):
            yield from self._add_board(board)
        elif header := self._header_in(text):
            yield from self._add_text(line)
            self._header = header
        elif lines.is_text(text):
            check_coordinates(text)
            yield from self._add_text(line)
        elif brackets.BRACKET.search(values):
            yield from self._add_bracketed(line)
        else:
            yield from self._add_table(line, split_rows(values))

    def _header_in(self, text: str) -> Header | None:
        header = header_in(text, self._exponents)
        return None if header and header.is_numbered and self._grid else header

    def _is_under_header(self) -> bool:
        return not self._grid and bool(self._text) and "|" in self._text[-1].text

    def _add_bracketed(self, line: Line) -> Iterator[Board]:
        self._depth += brackets.depth_change(line.text)
        if self._bracketed:
            line = Line(self._bracketed.number, f"{self._bracketed.text} {line.text}")
        self._bracketed = line if self._depth > 0 else None
        if self._bracketed:
            return
        self._depth = 0
        with naming_line(line.number):
            if not brackets.is_object(line.text):
                yield from self._add_value(line, lines.split_label(line.text)[1])
            elif foreign.is_game_state(line.text):
                yield from self._add_board(foreign.game_state_board(line.text))
            else:
                for value in brackets.board_values(line.text):
                    yield from self._add_value(line, value)

    def _add_value(self, line: Line, value: str) -> Iterator[Board]:
        if board := foreign.code_board("", value):
            yield from self._add_board(board)
            return
        for table in brackets.split_tables(value):
            yield from self._add_table(line, table)

    def _add_table(self, line: Line, table: list[Row]) -> Iterator[Board]:
        if len(table) > 1:
            rows = without_padding(table, enclosed=True)
            yield from self._add_board(board_of(rows, self._exponents))
            return
        row = self._header.cells(table[0]) if self._header else table[0]
        if square := whole_board(row):
            yield from self._add_board(board_of(square, self._exponents))
        elif self._grid and self._grid.is_filler(line, row):
            yield from self._add_gap()
        else:
            self._grid = self._grid or Grid(self._text[-1] if self._text else None)
            self._grid.add(line, row)
            self._skips_text = True

    def _add_gap(self, rule: str = "") -> Iterator[Board]:
        if self._grid and self._grid.ends_at_gap(rule):
            yield from self._end_grid()

    def _add_text(self, line: Line) -> Iterator[Board]:
        if self._grid and self._grid.ends_at_text(line):
            yield from self._end_grid()
        self._skips_text |= not self._found_board
        if lines.is_comment(line.text) and not self._skips_text:
            return
        if not (self._skips_text or lines.is_caption(line.text)):
            raise _not_a_board(line)
        self._text.append(line)
        if len(self._text) > MAX_TEXT_LINES:
            raise _not_a_board(self._text[0])

    def _add_board(self, board: Board) -> Iterator[Board]:
        yield from self._end_grid()
        yield self._found(board)

    def _end_grid(self) -> Iterator[Board]:
        grid, self._grid = self._grid, None
        if grid:
            yield from map(self._found, grid.boards(self._exponents))

    def _found(self, board: Board) -> Board:
        self._found_board = True
        self._text.clear()
        return board


def _not_a_board(line: Line) -> LineError:
    return line.error("is not a board: write tiles, as in 2,0/0,4")
