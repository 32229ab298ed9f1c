"""A board written a row a line: where it ends, and whether the words around it may be dropped."""

import re
from typing import NamedTuple

from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, message, quoted
from twofold.rules.notation import cells, padding
from twofold.rules.notation.cells import Row
from twofold.rules.notation.header import named_columns
from twofold.rules.notation.lines import Stretch, is_caption, is_comment
from twofold.rules.size import MAX_SIDE

BLANK_LINE, RULE = 1, 2  # How far each sets two rows apart.
_LABEL = re.compile(r"^[^:=]*[:=](?=[^A-Za-z:=]*$)")


class Line(NamedTuple):
    """A whole board, a row, a gap, or else text."""

    number: int
    text: str
    board: Board | None = None
    row: Row = []  # noqa: RUF012 (never changed)
    stretch: Stretch = Stretch("")
    gap: int = 0  # For a row, that of the blank lines and rules above it.

    def error(self, remark: str) -> InvalidError:
        return InvalidError(f"line {self.number}: {quoted(self.text.strip())} {remark}")


class Block:
    """The rows of a grid, with the text above them and any that came after the first."""

    def __init__(self, above: list[Line]) -> None:
        self.above, self.grid, self.below, self._gap = above, list[Line](), list[Line](), 0

    def ends_with(self, line: Line) -> bool:
        """Take a line. A grid that is still wide may have a stray blank line, or text, in it."""
        grid, rows = self.grid, [each.row for each in self.grid]
        is_filler = line.row and padding.is_filler(line.row, rows, "-" in line.text)
        if gap := BLANK_LINE if is_filler else line.gap:
            self._gap += gap
            is_apart = self._gap - _spacing(grid) >= (BLANK_LINE if padding.is_tall(rows) else RULE)
            return is_apart and len(grid) > 1 and not _is_one_row(_bands(grid)[-1])
        if not line.row:
            (self.below if grid else self.above).append(line)
            is_done = self.above or padding.is_tall(rows) or not any(map(any, rows))
            return bool(grid and (is_done or is_caption(line.text)))
        if any(line.row) and (inside := [each for each in self.below if not is_comment(each.text)]):
            raise inside[0].error(message("between-rows"))
        if "|" in line.text and all(re.fullmatch("[-_ ]+", each.text) for each in grid):
            grid.clear()  # That was the top of a table.
        if any(line.row) or len(grid) < 4 * MAX_SIDE:  # A sheet may end in many blank rows.
            grid.append(line._replace(gap=self._gap))
        self._gap = 0
        if sum(any(each.row) for each in grid) - bool(_stated_rows(grid)) > MAX_SIDE:
            raise InvalidError(f"line {line.number}: {message('too-many-rows', most=MAX_SIDE)}")
        return False

    def boards(self, exponents: bool) -> list[Board]:
        return _boards(self.grid, self.above, self.below, exponents) if self.grid else []


def _boards(grid: list[Line], above: list[Line], below: list[Line], exponents: bool) -> list[Board]:
    """One board, or several if gaps divide rows that do not make a square."""
    stated = _stated_rows(grid)
    if stated in (2, 4) and len(grid[1].row) == 2:  # It may be a row, unless the rest agrees.
        has_score = bool(below) and below[0].text.strip().isdecimal()
        stated *= has_score and len(grid) == stated + 1
    grid = grid[bool(stated) :]
    rows = [line.row for line in grid]
    # A square shows by its shape that no row or column was lost or added with the words.
    core = padding.written_part(rows)
    is_square = padding.is_square(rows) or (padding.is_square(core) and all(map(all, core)))
    is_proved = is_square and not all(line.stretch.loose_word for line in grid)
    try:
        for line in grid:
            _, is_labelled, loose_word = line.stretch
            row = line.row if is_proved else [*line.row, loose_word]
            cells.tiles_of(row, [*rows, row], exponents)
            is_odd = is_labelled and not all(each.stretch.is_labelled for each in grid)
            if is_odd and not (is_proved and line is grid[0]):
                raise InvalidError(message("maybe-labelled-row"))
        line = grid[0]
        tables = _tables(grid, is_square, titled=bool(above) and "-" not in line.text)
        boards = [cells.board_of(table, exponents) for table in tables]
        height, width = boards[0].size if boards else (0, 0)
        if exponents and rows[0] == [*map(str, range(width))] and padding.is_square(rows[1:]):
            raise InvalidError(message("maybe-header"))
        if stated not in (0, height):
            raise InvalidError(message("stated-rows", count=stated))
        for line in [*above[-1:], *below] if boards else ():
            for text in (line.text, _LABEL.sub(":", line.text)):
                _check_text(text, grid[-1].stretch.text, is_whole=height in (width, stated))
    except InvalidError as error:
        raise InvalidError(f"line {line.number}: {error}") from None
    return boards


def _stated_rows(grid: list[Line]) -> int:
    """GNOME 2048 saves the size, such as `4 4`, above the rows."""
    size = re.fullmatch("([2-8]) ([2-8])", grid[0].text.strip())
    return int(size[1]) if size and grid[1:] and int(size[2]) == len(grid[1].row) else 0


def _spacing(grid: list[Line]) -> int:
    return min((line.gap for line in grid[1:]), default=0)


def _bands(grid: list[Line]) -> list[list[Line]]:
    """The rows, divided at each gap that is wider than the rest."""
    cuts = [at for at, line in enumerate(grid) if not at or line.gap > _spacing(grid)]
    return [grid[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _is_one_row(band: list[Line]) -> bool:
    """Whether these lines may be one row of a table whose cells are two or three lines tall."""
    is_low = 1 < len(band) < min(4, len(band[0].row))
    return is_low and "|" in band[0].text and sum(any(line.row) for line in band) < 2


def _tables(grid: list[Line], is_square: bool, titled: bool) -> list[list[Row]]:
    rows, bands = [line.row for line in grid], _bands(grid)
    tables = [[line.row for line in band] for band in bands]
    enclosed = all(re.match(r"\s*[|\[({]", line.stretch.text) for line in grid)
    if not (enclosed or any(map(any, rows))):
        return []
    if bands[1:] and all(map(_is_one_row, bands)):
        return [[max(table, key=any) for table in tables]]
    if len(bands) == 2 and not any(rows[0]) and grid[1].gap >= RULE:
        enclosed, titled = False, True  # It may be Markdown's blank header.
    if is_square or min(map(len, bands)) < 2:
        tables = [rows]
    return [padding.without_padding(each, enclosed=enclosed, titled=titled) for each in tables]


def _check_text(text: str, row_text: str, is_whole: bool) -> None:
    """Refuse text that may be a row with mistakes in it. A whole board is unlikely to lack one."""
    bare, row = (re.sub(r"^:? ?[\[({]?|[\])}].*", "", each) for each in (text, row_text))
    width, separator = len(cells.split_fields(row)), cells.separator_of(row)
    every = cells.split_fields(bare)
    fields = every if is_whole else every[:width]  # The rest may be a note.
    wrong = [field for field in fields if cells.tile_of(field) is None]
    has_tile = len(wrong) < sum(map(bool, fields))
    if (len(fields), cells.separator_of(bare)) != (width, separator):
        are_tiles = len(wrong) < len(fields) / 2 and bare == text and every != ["2048"]
        in_words = re.fullmatch(r"(?i)[^0-9]*\b(empty|blank)\b[^0-9]*", text)
        is_row = not is_whole and bool(are_tiles or in_words)
    elif named_columns(fields, exponents=False):
        is_row = not is_whole and fields[0].isdecimal()
    elif is_whole and (":" in text or is_comment(text)):
        is_row = False
    else:
        is_score = is_caption(fields[0]) and {*fields[::2]} <= {*wrong}  # As `score 8 max 4` is.
        is_prose = " " in fields[0].strip("- ") or (len(every) > width and not has_tile)
        is_row = len({*wrong}) < len(wrong) or (has_tile and separator != " ")
        is_row |= not (is_whole or is_score or is_prose)
    if is_row:
        if wrong:
            raise InvalidError(message("maybe-mistyped-row", value=quoted(wrong[0])))
        raise InvalidError(message("maybe-row"))
