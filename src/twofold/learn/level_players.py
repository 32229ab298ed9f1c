"""Fallible players, one for each of the coach's levels (docs/reference/coach.md).

Up to 2048 a level's player has a person's habit: it winds its tiles out of one corner, and is poor
at mending that order. The higher goals need more skill, so there it is the shipped network. Both
have noise in their judgement, which is a hash of the afterstate.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.analysis import Limit
from twofold.engine.bitboard import Rules
from twofold.engine.engine import Engine
from twofold.engine.evaluator import evaluator
from twofold.engine.jit import inline
from twofold.engine.network.evaluators import NetworkEvaluator, network_evaluator
from twofold.engine.network.weights_file import shipped_network
from twofold.engine.packed import EXPONENTS, LARGEST_SUM, ROWS, Packed, row_indexes, tile_sum
from twofold.engine.rng import mix

SNAKE = (0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12)


class Player(NamedTuple):
    """An engine, and the limit that it plays under."""

    engine: Engine
    limit: Limit | None


@inline
def _noise(afterstate: Packed) -> float:
    """From -1 to 1."""
    return float((mix(afterstate[0] ^ mix(afterstate[1])) >> np.uint64(40)) / 2**23 - 1)


@evaluator
class WeightedCells(NamedTuple):
    """The sum of the tiles, each times its cell's weight. Noise scales each move's value."""

    row_sums: NDArray[np.float32]  # By the row's number, and then its index.
    noise: float
    careful_sum: int  # There is no noise once the tiles add up to this.

    def evaluate(self, rules: Rules, afterstate: Packed) -> float:
        first, second = row_indexes(afterstate[0])
        third, fourth = row_indexes(afterstate[1])
        sums = self.row_sums
        return float(
            np.float64(sums[0, first]) + sums[1, second] + sums[2, third] + sums[3, fourth]
        )

    def back_up(self, rules: Rules, afterstate: Packed, mean: float) -> float:
        if tile_sum(afterstate) >= self.careful_sum:
            return mean
        return mean * (1 + self.noise * _noise(afterstate))

    def bounds(self, rules: Rules, board: Packed) -> tuple[float, float]:
        return 0.0, 1e20


@evaluator
class NoisyNetwork(NamedTuple):
    """A network's log-odds, plus noise."""

    network: NetworkEvaluator
    noise: float

    def evaluate(self, rules: Rules, afterstate: Packed) -> float:
        return self.network.log_odds(afterstate) + self.noise * _noise(afterstate)


def corner_player(
    noise: float, ranks: Sequence[int] = SNAKE, base: float = 2.0, careful_sum: int = LARGEST_SUM
) -> Player:
    """It looks two moves ahead. A cell's weight is `base` to the power of its rank."""
    weights = base ** np.array(ranks, float).reshape(4, 4)
    exponents = np.arange(ROWS) // EXPONENTS ** np.arange(4)[:, None] % EXPONENTS
    row_sums = (weights @ np.where(exponents, 2.0**exponents, 0)).astype(np.float32)
    return Player(Engine(WeightedCells(row_sums, float(noise), careful_sum)), Limit(depth=2))


def network_player(noise: float) -> Player:
    """It does not look ahead."""
    noisy = NoisyNetwork(network_evaluator(shipped_network()), float(noise))
    return Player(Engine(noisy), Limit(depth=1))
