"""Sliding and merging one line of tiles. A direction only decides the order of its cells."""

from twofold.rules.direction import Direction
from twofold.rules.size import Size


def slide_line(line: tuple[int, ...]) -> tuple[tuple[int, ...], int]:
    """The line of tiles after it slides towards index 0, and the points that this earns."""
    slid: list[int] = []
    points = 0
    merged = False  # A tile made by a merge takes no further part in this slide.
    for tile in line:
        if not tile:
            continue
        if slid and slid[-1] == tile and not merged:
            slid[-1] = 2 * tile
            points += points_for(tile)
            merged = True
        else:
            slid.append(tile)
            merged = False
    return (*slid, *[0] * (len(line) - len(slid))), points


def points_for(tile: int) -> int:
    """The points for merging two of `tile`: the value of the tile that they make."""
    return 2 * tile


def lines_of(size: Size, direction: Direction) -> list[slice]:
    """Each line as a slice of the row-by-row cells, read from the edge that it slides towards."""
    rows, columns = size
    if direction is Direction.UP:
        return [slice(column, None, columns) for column in range(columns)]
    if direction is Direction.DOWN:
        return [slice((rows - 1) * columns + column, None, -columns) for column in range(columns)]
    starts = range(0, rows * columns, columns)
    if direction is Direction.LEFT:
        return [slice(start, start + columns) for start in starts]
    return [slice(start + columns - 1, start - 1 if start else None, -1) for start in starts]
