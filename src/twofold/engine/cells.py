"""A board of any size, with any tile: an array of exponents, row by row, and its shape."""

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.engine.rng import drawn_choice, drawn_exponent
from twofold.rules.board import Board
from twofold.rules.direction import Direction

Grid = NDArray[np.uint8]
Shape = tuple[int, int]  # Rows and columns, as a plain tuple: Numba does not know `Size`.
Line = tuple[int, int, int]  # The cell at its head, the stride to the next, and its length.

UP, DOWN, LEFT, RIGHT = map(int, Direction)
DIRECTIONS = len(Direction)
_TILES = np.exp2(np.arange(128))


def to_grid(board: Board) -> Grid:
    return np.array([max(tile.bit_length() - 1, 0) for tile in board.cells], np.uint8)


def from_grid(grid: Grid, shape: Shape) -> Board:
    return Board((1 << exponent if exponent else 0 for exponent in grid.tolist()), shape)


def shape_of(board: Board) -> Shape:
    return board.size.rows, board.size.columns


@inline
def count_lines(shape: Shape, direction: int) -> int:
    return shape[1] if direction < LEFT else shape[0]


@inline
def line_at(shape: Shape, direction: int, number: int) -> Line:
    rows, columns = shape
    if direction == UP:
        return number, columns, rows
    if direction == DOWN:
        return (rows - 1) * columns + number, -columns, rows
    if direction == LEFT:
        return number * columns, 1, columns
    return number * columns + columns - 1, -1, columns


@inline
def _slide_line(grid: Grid, line: Line, after: Grid) -> tuple[bool, float]:
    head, stride, length = line
    moved, points = False, 0.0
    free = head
    unsealed = 0  # The last tile put down, unless a merge made it.
    for step in range(length):
        cell = head + step * stride
        exponent = grid[cell]
        after[cell] = 0
        if exponent == 0:
            continue
        if exponent == unsealed:
            after[free - stride] = exponent + 1
            points += _TILES[exponent + 1]
            moved, unsealed = True, 0
        else:
            after[free] = exponent
            moved |= free != cell
            free, unsealed = free + stride, exponent
    return moved, points


@inline
def slide(grid: Grid, shape: Shape, direction: int, after: Grid) -> tuple[bool, float]:
    """Whether anything moves, and the points. The afterstate goes in `after`, or `grid` itself."""
    moved, points = False, 0.0
    for number in range(count_lines(shape, direction)):
        line_moved, earned = _slide_line(grid, line_at(shape, direction, number), after)
        moved |= line_moved
        points += earned
    return moved, points


@inline
def _can_move(exponent: int, onto: int) -> bool:
    return (exponent != 0) & ((onto == 0) | (onto == exponent))


@inline
def legal_moves(grid: Grid, shape: Shape) -> tuple[bool, bool, bool, bool]:
    """Whether up, down, left and right move anything, told from neighbouring cells alone."""
    rows, columns = shape
    up = down = left = right = False
    for row in range(rows):
        for column in range(columns):
            cell = row * columns + column
            if row:
                up |= _can_move(grid[cell], grid[cell - columns])
                down |= _can_move(grid[cell - columns], grid[cell])
            if column:
                left |= _can_move(grid[cell], grid[cell - 1])
                right |= _can_move(grid[cell - 1], grid[cell])
    return up, down, left, right


@inline
def count_empty(grid: Grid) -> int:
    empty = 0
    for cell in range(len(grid)):
        empty += grid[cell] == 0
    return empty


@inline
def spawn(grid: Grid, bits: np.uint64) -> None:
    """Add the tile that a draw makes, as `twofold.rules.spawn` would place it."""
    to_skip = drawn_choice(bits, count_empty(grid))
    for cell in range(len(grid)):
        to_skip -= grid[cell] == 0
        if to_skip < 0:
            grid[cell] = drawn_exponent(bits)
            return
