"""A network as it is stored and played: a shape, 16-bit weights, and what its values mean."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from twofold.engine.memory import zeros
from twofold.engine.network.objective import Objective
from twofold.engine.network.shape import Shape

Weights = NDArray[np.int16]

# An afterstate's log-odds are BIAS plus the sum of its weights. Its risk is one minus its value.
BIAS = 1.0
STEPS_A_UNIT = 1024
_LIMIT = np.iinfo(np.int16).max


@dataclass(frozen=True, eq=False)
class Network:
    shape: Shape
    weights: Weights
    objective: Objective = field(default_factory=Objective)

    @classmethod
    def rounded(cls, shape: Shape, weights: NDArray[np.float32], objective: Objective) -> "Network":
        steps = zeros((shape.size,), np.int16)
        for table in shape.tables:
            steps[table.span] = np.rint(weights[table.span] * STEPS_A_UNIT).clip(-_LIMIT, _LIMIT)
        steps.flags.writeable = False  # Like mapped weights, so that both share compiled code.
        return cls(shape, steps, objective)
