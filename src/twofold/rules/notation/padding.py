"""Blank cells: which are empty cells, and which are only padding around a board."""

from twofold.rules.errors import InvalidError, message
from twofold.rules.notation import SQUARE_BY_CELLS
from twofold.rules.notation.cells import Row, tile_of
from twofold.rules.size import MAX_SIDE, STANDARD


def without_padding(rows: list[Row], *, enclosed: bool, titled: bool = False) -> list[Row]:
    """The board's own cells. `enclosed` rows have bars, brackets or slashes to show their ends."""
    core = written_part(rows)
    if core == rows or not core:
        return rows
    shape, core_shape = (len(rows), len(rows[0])), (len(core), len(core[0]))
    has_sides = len(core) == len(rows) and all(any(row[at] for row in rows) for at in (0, -1))
    if writes_empty_cells(core):
        if is_square(core) or (len(core) == len(rows) and not is_square(rows)):
            return core
    elif enclosed or has_sides or len(set(map(len, rows))) > 1:
        return rows
    elif is_square(rows):
        if len(rows) <= STANDARD.rows or max(core_shape) > STANDARD.rows:
            return rows
    elif core_shape == STANDARD and all(map(all, core)):
        return core
    elif titled and shape == (5, 4) and not any(rows[0]) and any(rows[-1]):
        return rows[1:]
    raise InvalidError(message("maybe-padding", size=f"{len(rows)}x{len(rows[0])}"))


def whole_board(table: list[Row]) -> list[Row]:
    """The rows of the board that one line holds. Empty if it is only a row of a grid."""
    row, *others = table
    if others:
        return without_padding(table, enclosed=True)
    places = [place for place, cell in enumerate(row) if cell]
    core = row[places[0] : places[-1] + 1] if places else []
    if len(row) not in SQUARE_BY_CELLS or writes_empty_cells([core]) or not core:
        if len(core) <= MAX_SIDE:
            return []
        row = core if all(core) else row
    if not (size := SQUARE_BY_CELLS.get(len(row))):
        raise InvalidError(message("not-square", count=len(row), most=MAX_SIDE))
    return [row[start : start + size.rows] for start in range(0, len(row), size.rows)]


def written_part(rows: list[Row]) -> list[Row]:
    """The rows and columns that are not wholly blank."""
    used = sorted({index for row in rows for index, cell in enumerate(row) if cell})
    return [[row[index] if index < len(row) else "" for index in used] for row in rows if any(row)]


def writes_empty_cells(rows: list[Row]) -> bool:
    """Whether there are empty cells, and each is written out, so that a blank is not one."""
    return all(map(all, rows)) and any(tile_of(cell) == 0 for row in rows for cell in row)


def is_square(rows: list[Row]) -> bool:
    return all(len(row) == len(rows) for row in rows)


def is_tall(rows: list[Row]) -> bool:
    """Whether something is written, in at least as many rows as columns."""
    core = written_part(rows)
    rows = core if writes_empty_cells(core) else rows
    return bool(core) and len(rows) >= len(rows[-1])


def is_filler(row: Row, rows: list[Row], has_dashes: bool) -> bool:
    """Whether `row` is a sheet's blank line under a finished grid, and not a row of empty cells."""
    is_padding = not any(row) and writes_empty_cells(core := written_part(rows))
    return is_padding and (is_square(core) or (is_tall(core) and not has_dashes))
