"""The weights while they learn, and the rule that changes them."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.engine.network.lookup import prefetch, weight_sum, write_indexes
from twofold.engine.network.network import BIAS, DISCOUNT
from twofold.engine.network.pages import zeros
from twofold.engine.network.shape import Shape
from twofold.engine.packed import Packed, exponent_at

F = np.float32
# How much of a move's target is what really followed, rather than the next board's value.
LAMBDA = 0.3
# Dividing an error by the sigmoid's slope lets small risks be learned. This bounds the quotient.
LEAST_SLOPE = 0.02
_CORNERS = (0, 3, 12, 15)
_LEAST_STEERED_EXPONENT = 7


class Learner(NamedTuple):
    """What all jobs share, with no lock: two seldom change one weight at the same instant."""

    weights: NDArray[np.float32]
    # For each weight, side by side: the sum of its errors, and the sum of their sizes.
    errors: NDArray[np.float32]


class Pace(NamedTuple):
    step: float  # The share of an error that an update removes, at most.
    stray_risk: float  # Charged for each move with the largest tile out of the corners.
    drills: int  # How many boards of each episode are tried as the start of a drill.


def new_learner(shape: Shape) -> Learner:
    return Learner(zeros((shape.size,), F), zeros((2 * shape.size,), F))


def reshaped(learner: Learner, old: Shape, new: Shape) -> Learner:
    """Tuples that both shapes have keep what they learned. New ones start at zero."""
    grown = new_learner(new)
    spans = {(table.alphabet, table.cells): table.span for table in old.tables}
    for table in new.tables:
        if span := spans.get((table.alphabet, table.cells)):
            grown.weights[table.span] = learner.weights[span]
            grown.errors.reshape(-1, 2)[table.span] = learner.errors.reshape(-1, 2)[span]
    return grown


@inline
def risk(shape: Shape, learner: Learner, afterstate: Packed) -> np.float32:
    total = F(BIAS) + weight_sum(shape, learner.weights, afterstate)
    return F(F(1) / (F(1) + math.exp(total)))


@inline
def learn_backwards(
    shape: Shape,
    learner: Learner,
    pace: Pace,
    path: NDArray[np.uint64],
    last_risk: float,
    indexes: NDArray[np.uint32],
) -> None:
    """Move each afterstate's risk towards the next one's, from the end of an episode back.

    `indexes` is room for two boards' look-ups: one is fetched while the other is changed.
    """
    later = F(last_risk)
    write_indexes(shape, (path[-1, 0], path[-1, 1]), indexes[(len(path) - 1) & 1])
    for move in range(len(path) - 1, -1, -1):
        if move:
            earlier = indexes[(move - 1) & 1]
            write_indexes(shape, (path[move - 1, 0], path[move - 1, 1]), earlier)
            for index in earlier:
                prefetch(learner.errors, 2 * np.int64(index))
        afterstate = (path[move, 0], path[move, 1])
        believed, target = risk(shape, learner, afterstate), F(DISCOUNT) * later
        if pace.stray_risk and _is_astray(afterstate):
            target += F(pace.stray_risk) * (F(1) - target)
        error = (believed - target) / (believed * (F(1) - believed) + F(LEAST_SLOPE))
        _correct(learner, indexes[move & 1], error, F(pace.step / indexes.shape[1]))
        later = F(LAMBDA) * target + F(1 - LAMBDA) * believed


@inline
def _correct(
    learner: Learner, indexes: NDArray[np.uint32], error: np.float32, share: np.float32
) -> None:
    """Temporal coherence: a weight whose errors cancel out has settled, and moves less."""
    weights, errors = learner
    change, size = error * share, abs(error) + F(1e-12)
    for lookup in range(len(indexes)):
        index = np.uint64(indexes[lookup])
        signed_at, unsigned_at = index + index, index + index + np.uint64(1)
        signed, unsigned = errors[signed_at] + error, errors[unsigned_at] + size
        errors[signed_at], errors[unsigned_at] = signed, unsigned
        weights[index] += change * abs(signed) / unsigned


@inline
def _is_astray(board: Packed) -> bool:
    largest = in_a_corner = 0
    for cell in range(16):
        largest = max(largest, exponent_at(board, cell))
    for cell in _CORNERS:
        in_a_corner = max(in_a_corner, exponent_at(board, cell))
    return largest >= _LEAST_STEERED_EXPONENT and in_a_corner < largest
