"""The long-term cost of a broken row, which lies beyond the network's horizon.

The network keeps its largest tiles along one edge. A slide away from that edge lets a spawn in
behind them, and they seldom get back until they have merged. That does little harm for hundreds of
moves, and then loses the game in one of the crowded stretches.
"""

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.engine.packed import LARGEST_SUM, Packed, exponent_at, tile_sum

LEAST_TILE = 2048  # Smaller ones merge soon enough, wherever they lie.
PHASE_SUM = 64
PHASES_A_ROW = 8192 // PHASE_SUM  # By then a row has merged, and is laid anew.
PHASES_IN_SIGHT = 2  # The network reckons with these itself.
# A phase is the building of one 64. By the larger tiles on the board, what a broken row adds to
# the chance of being lost in it: round figures, from where `strong` died with no guard.
_ADDED_RISK = np.array([0, 0, 0, 0, 0, 0.001, 0.003, 0.015, 0.06, 0.25, 0.3, 0.3, 0.3])
# The share of that which is charged. In full, it trades nearly one lost game for two rows saved.
CHARGED_SHARE = 0.4


def _costs() -> NDArray[np.float64]:
    """For each phase, the added chance of being lost before the row is laid anew."""
    phases = np.arange(LARGEST_SUM // PHASE_SUM + 1).reshape(-1, PHASES_A_ROW)
    lasting = np.cumprod(1 - _ADDED_RISK[np.bitwise_count(phases)][:, ::-1], axis=1)[:, ::-1]
    unseen = np.pad(lasting[:, PHASES_IN_SIGHT:], ((0, 0), (0, PHASES_IN_SIGHT)), constant_values=1)
    return np.ravel(CHARGED_SHARE * (1 - unseen))


_COSTS = _costs()


@inline
def broken_row_cost(board: Packed) -> float:
    return float(_COSTS[tile_sum(board) // PHASE_SUM])


@inline
def _tiles_in(board: Packed, first: int, step: int) -> int:
    """A bit for each value in a line."""
    tiles = 0
    for cell in range(first, first + 4 * step, step):
        tiles |= 1 << exponent_at(board, cell)
    return tiles


@inline
def is_row_broken(board: Packed) -> bool:
    """Whether no edge holds the four largest values, or as many as there are of `LEAST_TILE`."""
    top, bottom = _tiles_in(board, 0, 1), _tiles_in(board, 12, 1)
    large = (top | _tiles_in(board, 4, 1) | _tiles_in(board, 8, 1) | bottom) & -LEAST_TILE
    beyond_four = large
    for _ in range(4):
        beyond_four &= beyond_four - 1
    while beyond_four:
        beyond_four &= beyond_four - 1
        large &= large - 1
    left, right = _tiles_in(board, 0, 4), _tiles_in(board, 3, 4)
    return bool(large & ~top and large & ~bottom and large & ~left and large & ~right)
