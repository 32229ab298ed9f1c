"""How untidy a board is. Each row and column is a landscape, and a good one is a single slope.

A tile's height grows with its exponent. A line pays for its tiles and their mass, for the steps
between them, for the water (~) that it would hold, and for a peak above both of its ends.
A tile that is ready to merge with the one before it has no mass.

    |       #   |          | #         |
    | # ~ ~ #   |  costly  | # #       |  cheap
    | # ~ # # # |          | # # # #   |
"""

import functools

import numpy as np
from numpy.typing import NDArray

from twofold.engine.grid import LEFT, UP, Grid, Line, Shape, count_lines, line_at
from twofold.engine.jit import inline, kernel_with
from twofold.engine.packed import EXPONENTS, ROWS

CostTable = NDArray[np.float32]

_HEIGHTS = np.round(10 * np.arange(128) ** 1.8)  # Whole numbers add up alike on every machine.
_TILE = 80
_MASS = 3
_STEP = 1
_WATER = 5
_PEAK = 8
LOSS = 100.0  # A lost board costs this many times what its lines do.


@inline
def line_cost(grid: Grid, line: Line) -> float:
    head, stride, length = line
    tail = head + (length - 1) * stride
    cost = last = left_bank = right_bank = banks = 0.0
    for step in range(length):
        height = _HEIGHTS[grid[head + step * stride]]
        left_bank = max(left_bank, height)
        right_bank = max(right_bank, _HEIGHTS[grid[tail - step * stride]])
        banks += left_bank + right_bank - height
        if height:
            cost += _TILE
            cost += _MASS * height if height != last else 0.0
            cost += _STEP * abs(height - last) if last else 0.0
            last = height
    # Water stands as high as the lower bank, and the higher bank is always the peak.
    peak = left_bank
    water = banks - length * peak
    higher_end = float(_HEIGHTS[max(grid[head], grid[tail])])
    return cost + _WATER * water + _PEAK * (peak - higher_end)


@inline
def grid_cost(grid: Grid, shape: Shape) -> float:
    cost = 0.0
    for direction in (UP, LEFT):
        for number in range(count_lines(shape, direction)):
            cost += line_cost(grid, line_at(shape, direction, number))
    return cost


@functools.cache
def cost_table() -> CostTable:
    """The cost of each line of four, by its `packed.row_indexes`."""
    costs = np.empty(ROWS, np.float32)
    _fill_cost_table(np.empty(4, np.uint8), costs)
    return costs


@kernel_with(_nrt=False)
def _fill_cost_table(row: Grid, costs: CostTable) -> None:
    for index in range(ROWS):
        digits = index
        for cell in range(4):
            row[cell] = digits % EXPONENTS
            digits //= EXPONENTS
        costs[index] = line_cost(row, (0, 1, 4))
