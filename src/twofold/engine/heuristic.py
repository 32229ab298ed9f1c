"""The hand-written evaluator, for every size: a board is as good as its lines are tidy.

A tile's height grows with its exponent, and a tidy row or column is a single slope. A line pays for
each tile, for their heights, for the steps between them, for its hollows (~), and for a peak above
both of its ends. A tile that is ready to merge with the one before it pays nothing for its height.

    |       #   |          | #         |
    | # ~ ~ #   |  costly  | # #       |  cheap
    | # ~ # # # |          | # # # #   |
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine import grid, packed
from twofold.engine.bitboard import Bitboard, Rules
from twofold.engine.evaluator import evaluator
from twofold.engine.jit import inline, lean_kernel

_HEIGHTS = np.round(10 * np.arange(128) ** 1.8)  # Whole numbers add up alike on every machine.
_TILE = 80
_HEIGHT = 3
_STEP = 1
_HOLLOW = 5
_PEAK = 8
LOSS = 100.0  # A lost game is this many times as bad as the board that the search starts from.


@inline
def _height_at(line: uint64, cell: int) -> float:
    return float(_HEIGHTS[(line >> uint64(8 * cell)) & uint64(0x7F)])


@inline
def line_cost(line: uint64, length: int) -> float:
    cost = last = from_head = from_tail = levels = 0.0
    for cell in range(length):
        height = _height_at(line, cell)
        from_head = max(from_head, height)
        from_tail = max(from_tail, _height_at(line, length - 1 - cell))
        levels += from_head + from_tail - height
        if height:
            cost += _TILE
            cost += _HEIGHT * height if height != last else 0.0
            cost += _STEP * abs(height - last) if last else 0.0
            last = height
    # A hollow is as deep as the lower of the two running maxima. The higher one is the peak.
    peak = from_head
    hollows = levels - length * peak
    higher_end = max(_height_at(line, 0), _height_at(line, length - 1))
    return cost + _HOLLOW * hollows + _PEAK * (peak - higher_end)


@functools.cache
def _row_costs() -> NDArray[np.float32]:
    costs = np.empty(packed.ROWS, np.float32)
    _fill_row_costs(costs)
    return costs


@lean_kernel
def _fill_row_costs(costs: NDArray[np.float32]) -> None:
    for index in range(packed.ROWS):
        costs[index] = line_cost(packed.row_at(index), 4)


@evaluator
class Tidiness(NamedTuple):
    """An afterstate's value is minus the cost of its rows and columns."""

    row_costs: NDArray[np.float32]  # For packed boards, by the row's index.

    def evaluate(self, rules: Rules, afterstate: Bitboard) -> float:
        cost = 0.0
        if len(afterstate) == 2:
            # With stars in place of the plus, this fails on Python 3.14.
            for word in afterstate + packed.transpose(afterstate):
                first, second = packed.row_indexes(word)
                cost += float(self.row_costs[first] + self.row_costs[second])
        else:
            columns = grid.transpose(afterstate)
            for row in range(rules.rows):
                cost += line_cost(afterstate[row], rules.columns)
            for column in range(rules.columns):
                cost += line_cost(columns[column], rules.rows)
        return -cost

    def bounds(self, rules: Rules, board: Bitboard) -> tuple[float, float]:
        return LOSS * self.evaluate(rules, board), 0.0


def tidiness() -> Tidiness:
    return Tidiness(_row_costs())
