"""The long-term cost of a broken row, which lies beyond the shipped network's horizon.

That network keeps its largest tiles along one edge. A slide away from the edge lets a spawn in
behind them, and they seldom get back until they have merged. That does little harm for hundreds of
moves, and then loses the game when the board is crowded.
"""

import numpy as np
from numpy.typing import NDArray

from twofold.engine.packed import LARGEST_SUM

# The share of a broken row's cost that is added to an afterstate's risk. With all of it, the bot
# would accept almost one game lost at once for every two broken rows that it avoided.
GUARD = 0.4
PHASE_SUM = 64  # A phase is the building of one 64.
_PHASES_A_ROW = 8192 // PHASE_SUM  # By then its tiles have merged, and a new row starts.
_PHASES_IN_SIGHT = 2  # The network's own values cover these, so they cost nothing more.
# What a broken row adds to the chance of losing in a phase, by the number of tiles of 64 or more.
# These are round figures, from the games that `strong` lost with no guard.
_ADDED_RISK = np.array([0, 0, 0, 0, 0, 0.001, 0.003, 0.015, 0.06, 0.25, 0.3, 0.3, 0.3])


def broken_row_costs(share: float) -> NDArray[np.float64]:
    """For each phase, a share of the added chance of losing before a new row starts."""
    phases = np.arange(LARGEST_SUM // PHASE_SUM + 1).reshape(-1, _PHASES_A_ROW)
    lasting = np.cumprod(1 - _ADDED_RISK[np.bitwise_count(phases)][:, ::-1], axis=1)[:, ::-1]
    padding = (0, 0), (0, _PHASES_IN_SIGHT)
    unseen = np.pad(lasting[:, _PHASES_IN_SIGHT:], padding, constant_values=1)
    return np.ravel(share * (1 - unseen))
