"""A network as an evaluator."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.analysis import goal_exponent
from twofold.engine.bitboard import Rules, has_tile
from twofold.engine.evaluator import Scale, evaluator
from twofold.engine.formation import EDGE, Placements, disorder
from twofold.engine.network.lookup import weight_sum
from twofold.engine.network.network import BIAS, STEPS_A_UNIT, Network, Weights
from twofold.engine.network.row_guard import GUARD, PHASE_SUM, broken_row_costs
from twofold.engine.network.shape import Shape
from twofold.engine.network.weights_file import shipped_network
from twofold.engine.packed import Packed, fits, tile_sum
from twofold.engine.state import NO_GOAL
from twofold.rules.board import Board


@evaluator
class NetworkEvaluator(NamedTuple):
    """An afterstate's value is the chance that the network's objective names.

    Risks are rounded to 32 bits, which hides the last digit in which machines' `exp` may differ.
    """

    shape: Shape
    weights: Weights
    discount: float
    goal: int  # An exponent, or NO_GOAL.
    formation: Placements
    hazard: float
    guard_costs: NDArray[np.float64]  # By the phase of the board that is searched.
    guard_cost: NDArray[np.float64]  # One number: what this search charges for disorder.

    @property
    def scale(self) -> Scale:
        return Scale.SURVIVAL if self.goal == NO_GOAL else Scale.CHANCE

    def covers(self, board: Board) -> bool:
        return fits(board)

    def begin(self, rules: Rules, board: Packed) -> None:
        """Look up what breaking the row costs: nothing if it is broken, as a person's may be."""
        is_guarded = len(self.guard_costs) > 0 and not disorder(self.formation, board)
        self.guard_cost[0] = self.guard_costs[tile_sum(board) // PHASE_SUM] if is_guarded else 0.0

    def log_odds(self, afterstate: Packed) -> float:
        return float(BIAS + weight_sum(self.shape, self.weights, afterstate) / STEPS_A_UNIT)

    def evaluate(self, rules: Rules, afterstate: Packed) -> float:
        if self.goal != NO_GOAL and has_tile(afterstate, self.goal):
            return 1.0
        risk = 1 / (1 + math.exp(self.log_odds(afterstate)))
        if self.guard_cost[0] and disorder(self.formation, afterstate):
            risk += (1 - risk) * self.guard_cost[0]
        return 1.0 - np.float64(np.float32(risk))

    def back_up(self, rules: Rules, afterstate: Packed, mean: float) -> float:
        risk = self.discount * max(1 - mean, 0.0)
        if self.hazard:
            risk += (1 - risk) * self.hazard * disorder(self.formation, afterstate)
        return 1.0 - np.float64(np.float32(risk))

    def bounds(self, rules: Rules, board: Packed) -> tuple[float, float]:
        return 0.0, 1.0


def network_evaluator(network: Network, guard: float = 0.0) -> NetworkEvaluator:
    """`guard` is the share of a broken row's cost that is charged: see `row_guard`."""
    objective = network.objective
    is_guarded = guard and not objective.formation and not objective.goal
    return NetworkEvaluator(
        network.shape,
        network.weights,
        objective.discount,
        goal_exponent(objective.goal) if objective.goal else NO_GOAL,
        (objective.formation or EDGE).placements(),
        float(objective.hazard),
        broken_row_costs(guard) if is_guarded else np.zeros(0),
        np.zeros(1),
    )


def default_evaluator() -> NetworkEvaluator:
    return network_evaluator(shipped_network(), GUARD)
