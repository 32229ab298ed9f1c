"""Blank cells: which are empty cells, and which are only padding around a board."""

from math import isqrt

from twofold.rules.errors import InvalidError
from twofold.rules.notation import SQUARE_BY_CELLS
from twofold.rules.notation.cells import Row, tile_of
from twofold.rules.size import MAX_SIDE, STANDARD


def without_padding(rows: list[Row], *, enclosed: bool, titled: bool = False) -> list[Row]:
    """The board's own cells. `enclosed` rows have bars, brackets or slashes to show their ends."""
    core = written_part(rows)
    if core == rows or not core:
        return rows
    if writes_empty_cells(core):
        if is_square(core) or (len(core) == len(rows) and not is_square(rows)):
            return core
    elif enclosed or any(len(row) != len(rows[0]) for row in rows):
        return rows
    elif (cells := _sheet_cells(rows, core, titled)) is not None:
        return cells
    raise InvalidError(
        f"this {len(rows)}x{len(rows[0])} grid has a blank row or column, which may be cells or"
        " padding: delete the padding, or write 0 in every empty cell"
    )


def _sheet_cells(rows: list[Row], core: list[Row], titled: bool) -> list[Row] | None:
    """The cells of a grid that leaves its empty ones blank, or None if its size is in doubt."""
    height = _span([any(row) for row in rows])
    width = _span([any(column) for column in zip(*rows, strict=True)])
    if len(core) == len(rows) and width == len(rows[0]):
        return rows
    if is_square(rows):
        return rows if len(rows) <= STANDARD.rows or max(height, width) > STANDARD.rows else None
    if (len(core), len(core[0])) == STANDARD and all(map(all, core)):
        return core
    if titled and not any(rows[0]) and any(rows[-1]) and (len(rows) - 1, len(rows[0])) == STANDARD:
        return rows[1:]
    return None


def whole_board(row: Row) -> list[Row] | None:
    """The rows of the square board that a long line holds, or None if it is one row of a grid."""
    if len(row) <= MAX_SIDE or not any(row):
        return None
    first = next(index for index, cell in enumerate(row) if cell)
    core = row[first : first + _span([bool(cell) for cell in row])]
    if len(row) not in SQUARE_BY_CELLS or writes_empty_cells([core]):
        if len(core) <= MAX_SIDE:
            return None
        row = core if all(core) else row
    if len(row) not in SQUARE_BY_CELLS:
        raise InvalidError(
            f"{len(row)} values do not make a square board of up to {MAX_SIDE}x{MAX_SIDE}:"
            " 4x4 has 16, and other shapes need / between the rows"
        )
    side = isqrt(len(row))
    return [row[start : start + side] for start in range(0, len(row), side)]


def written_part(rows: list[Row]) -> list[Row]:
    """The rows and columns that are not wholly blank."""
    used = sorted({index for row in rows for index, cell in enumerate(row) if cell})
    return [[row[index] if index < len(row) else "" for index in used] for row in rows if any(row)]


def writes_empty_cells(rows: list[Row]) -> bool:
    """Whether there are empty cells, and each is written out, so that a blank is not one."""
    cells = [cell for row in rows for cell in row]
    return all(cells) and any(tile_of(cell) == 0 for cell in cells)


def is_square(rows: list[Row]) -> bool:
    return all(len(row) == len(rows) for row in rows)


def _span(written: list[bool]) -> int:
    return len(written) - written[::-1].index(True) - written.index(True)
