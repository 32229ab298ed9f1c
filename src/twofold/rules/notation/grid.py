"""A board written a row a line: where it ends, and which of its blanks are cells."""

from itertools import groupby, zip_longest

from twofold.rules.board import Board
from twofold.rules.errors import InvalidError
from twofold.rules.notation.fields import Row
from twofold.rules.size import MAX_SIDE, STANDARD


class Grid:
    """The rows read so far. A square may yet grow taller, so only a later line can end it."""

    def __init__(self, *, under_title: bool = False) -> None:
        self._under_title = under_title
        self._rows: list[Row] = []  # An empty list stands for a gap between rows.
        self._gap = 0  # Blank lines and rules since the last row.
        self._spacing: int | None = None  # The gap that has come after every row, if any has.

    def __bool__(self) -> bool:
        return bool(self._rows)

    def add(self, row: Row) -> None:
        if self._rows:
            self._spacing = self._gap if self._spacing is None else min(self._spacing, self._gap)
            if self._gap > self._spacing:
                self._rows.append([])
        self._gap = 0
        # A sheet may end in any number of blank rows; this many already make it too tall.
        if _is_written(row) or sum(not _is_written(row) for row in self._rows) <= 2 * MAX_SIDE:
            self._rows.append(row)
        if sum(map(_is_written, self._rows)) > MAX_SIDE:
            raise InvalidError(
                f"a board has at most {MAX_SIDE} rows: leave a blank line between boards"
            )

    def ends_at_gap(self, *, is_rule: bool) -> bool:
        """Note a blank line or a rule. A lone blank line may be a stray, in a grid still wide."""
        self._gap += 1
        if self._spacing is None:
            return False
        needed = 1 if is_rule or self._is_tall() else 2
        return self._gap - self._spacing >= needed

    def is_filler(self, row: Row) -> bool:
        """Whether `row` is a sheet's blank line under a finished grid, not a row of empty cells."""
        return not _is_written(row) and _without_padding(self._rows) != [] and self._is_tall()

    def boards(self) -> list[Board]:
        first, *rest = self._rows
        spaced_from_title = self._under_title and not _is_written(first) and _is_square(rest)
        rows = _cells_only(rest if spaced_from_title else self._rows)
        whole = [row for row in rows if row]
        pieces = [list(piece) for written, piece in groupby(rows, key=bool) if written]
        if _is_square(whole) or any(len(piece) == 1 for piece in pieces):
            pieces = [whole]
        return [board_of(piece) for piece in pieces]

    def _is_tall(self) -> bool:
        rows = [row for row in _without_padding(self._rows) or self._rows if row]
        return bool(rows) and len(rows) >= len(rows[0])


def board_of(rows: list[Row]) -> Board:
    if len(rows) == 1:
        count = "1 value" if len(rows[0]) == 1 else f"{len(rows[0])} values"
        raise InvalidError(
            f"one row of {count} is not a board: write 16 values, or put / between the rows"
        )
    return Board.from_rows([tile or 0 for tile in row] for row in rows)


def _cells_only(rows: list[Row]) -> list[Row]:
    if not any(map(_is_written, rows)):
        return []
    as_written = [row for row in rows if row]
    if trimmed := _without_padding(rows):
        keep_blanks = _is_square(as_written) and not _is_square([row for row in trimmed if row])
        return rows if keep_blanks else trimmed
    if _may_be_padded(as_written):
        raise InvalidError(
            f"this {len(as_written)}x{len(as_written[0])} grid has a blank edge, so it may be a"
            f" {STANDARD} board with padding: delete the padding, or write 0 in every empty cell"
        )
    return rows


def _without_padding(rows: list[Row]) -> list[Row]:
    """Where every empty cell is written as 0, blank rows and columns are padding. Else, []."""
    if not any(0 in row for row in rows):
        return []
    used = [index for index, column in enumerate(zip_longest(*rows)) if _is_written(list(column))]
    trimmed = [
        [row[index] if index < len(row) else None for index in used] if _is_written(row) else []
        for row in rows
    ]
    return [] if any(None in row for row in trimmed) else trimmed


def _may_be_padded(rows: list[Row]) -> bool:
    """Whether a grid is larger than the standard board only by blanks at its edges."""
    columns = [list(column) for column in zip_longest(*rows)]
    if len(rows) == len(columns):
        return False
    return all(_span(lines) <= STANDARD.rows <= len(lines) for lines in (rows, columns))


def _span(lines: list[Row]) -> int:
    written = [index for index, line in enumerate(lines) if _is_written(line)]
    return written[-1] - written[0] + 1


def _is_written(row: Row) -> bool:
    return any(cell is not None for cell in row)


def _is_square(rows: list[Row]) -> bool:
    return bool(rows) and all(len(row) == len(rows) for row in rows)
