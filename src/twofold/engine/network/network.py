"""A network as it is stored and played: a shape, and a 16-bit weight for each of its entries."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from twofold.engine.network.pages import zeros
from twofold.engine.network.shape import Shape

Weights = NDArray[np.int16]

# A board's value is sigmoid(BIAS + the sum of its weights): the chance that the game outlasts a
# span of moves that has a mean of HORIZON. Its risk is one minus that.
BIAS = 1.0
HORIZON = 300
DISCOUNT = 1 - 1 / HORIZON
STEPS_A_UNIT = 1024
_LIMIT = np.iinfo(np.int16).max


@dataclass(frozen=True, eq=False)
class Network:
    shape: Shape
    weights: Weights

    @classmethod
    def rounded(cls, shape: Shape, weights: NDArray[np.float32]) -> "Network":
        steps = zeros((shape.size,), np.int16)
        for table in shape.tables:
            steps[table.span] = np.rint(weights[table.span] * STEPS_A_UNIT).clip(-_LIMIT, _LIMIT)
        return cls(shape, steps)
