"""A board written a row a line: where it ends, and whether the text beside it may be skipped."""

from itertools import pairwise

from twofold.rules.board import Board
from twofold.rules.errors import InvalidError
from twofold.rules.notation.cells import Row, board_of, check_row
from twofold.rules.notation.lines import Line, is_caption, is_comment, may_be_row, naming_line
from twofold.rules.notation.padding import (
    is_square,
    without_padding,
    writes_empty_cells,
    written_part,
)
from twofold.rules.size import MAX_SIDE


class Grid:
    """The rows read so far. A square may yet grow taller, so only a later line can end it."""

    def __init__(self, title: Line | None) -> None:
        self._beside = [title] if title else []  # Text that may be a row with mistakes in it.
        self._titled = title is not None
        self._rows: list[Row] = []
        self._lines: list[Line] = []
        self._breaks: list[int] = []  # The rows that follow a stray gap.
        self._gap = 0  # Blank lines and rules since the last row.
        self._spacing: int | None = None  # The gap that has come after every row, if any has.
        self._text_below: Line | None = None
        self._stated_rows = 0
        self._enclosed = True

    def add(self, line: Line, row: Row) -> None:
        if self._text_below:
            if not any(row):
                return
            raise self._text_below.error("stands between the rows of a board")
        if self._is_under_size_line(row):
            self._stated_rows = int(self._rows.pop()[0])
            self._lines.clear()
        if self._rows:
            self._spacing = self._gap if self._spacing is None else min(self._spacing, self._gap)
            if self._gap > self._spacing:
                self._breaks.append(len(self._rows))
        self._gap = 0
        self._enclosed &= line.text.lstrip().startswith(("|", "[", "(", "{"))
        # A sheet may end in any number of blank rows; this many already make it too tall.
        if any(row) or len(self._rows) <= 4 * MAX_SIDE:
            self._rows.append(row)
            self._lines.append(line)
        if sum(map(any, self._rows)) > MAX_SIDE:
            raise InvalidError(
                f"a board has at most {MAX_SIDE} rows: leave a blank line between boards"
            )

    def _is_under_size_line(self, row: Row) -> bool:
        """GNOME 2048 saves `4 4` above the rows."""
        match self._rows:
            case [[rows, columns]] if columns == str(len(row)) != "2" and not self._stated_rows:
                return rows in map(str, range(2, MAX_SIDE + 1))
        return False

    def ends_at_gap(self, rule: str) -> bool:
        """Note a blank line or a rule. A lone blank line may be a stray, in a grid still wide."""
        self._gap += 1
        if rule.lstrip().startswith("|") and len(self._rows) == 1 and not any(self._rows[0]):
            self._enclosed, self._titled = False, True  # It may be Markdown's blank header.
        if self._spacing is None:
            return False
        needed = 1 if rule or self._is_tall() else 2
        return self._gap - self._spacing >= needed

    def ends_at_text(self, line: Line) -> bool:
        """Note a line of text. In a grid still wide, the next line shows whether it was inside."""
        if not self._text_below:
            self._beside.append(line)
        if self._titled or is_caption(line.text) or self._is_blank() or self._is_tall():
            return True
        if not is_comment(line.text):
            self._text_below = self._text_below or line
        return False

    def is_filler(self, line: Line, row: Row) -> bool:
        """Whether `row` is a sheet's blank line under a finished grid, not a row of empty cells."""
        if any(row) or not writes_empty_cells(core := written_part(self._rows)):
            return False
        return is_square(core) or (self._is_tall() and "-" not in line.text)

    def _is_blank(self) -> bool:
        return not any(map(any, self._rows))

    def _is_tall(self) -> bool:
        core = written_part(self._rows)
        rows = core if writes_empty_cells(core) else self._rows
        return len(rows) >= len(rows[0])

    def boards(self, exponents: bool) -> list[Board]:
        """One board, or several if stray gaps divide rows that do not make a square."""
        if self._is_blank() and not self._enclosed:
            return []
        for line, row in zip(self._lines, self._rows, strict=True):
            with naming_line(line.number):
                check_row(row, self._rows, exponents)
        with naming_line(self._lines[0].number):
            boards = [board_of(rows, exponents) for rows in self._pieces()]
            if exponents and self._starts_with_column_numbers():
                raise InvalidError("this may be column numbers or exponents: delete the header")
            if self._stated_rows not in (0, boards[0].size.rows):
                raise InvalidError(f"the size above it says {self._stated_rows} rows")
        self._check_text_beside(boards[0])
        return boards

    def _pieces(self) -> list[list[Row]]:
        cuts = [0, *self._breaks, len(self._rows)]
        pieces = [self._rows[start:end] for start, end in pairwise(cuts)]
        is_one = is_square(self._rows) or is_square(written_part(self._rows))
        if is_one or any(sum(map(any, piece)) < 2 for piece in pieces):
            pieces = [self._rows]
        titled = self._titled and "-" not in self._lines[0].text
        return [without_padding(rows, enclosed=self._enclosed, titled=titled) for rows in pieces]

    def _starts_with_column_numbers(self) -> bool:
        first, *rest = self._rows
        return first == [str(number) for number in range(len(first))] and is_square(rest)

    def _check_text_beside(self, board: Board) -> None:
        is_sure = board.size.rows in (board.size.columns, self._stated_rows)
        for line in self._beside:
            if may_be_row(line.text, self._lines[0].text, beside_square=is_sure):
                raise line.error("may be a row: correct it, or delete it if it is a title")
