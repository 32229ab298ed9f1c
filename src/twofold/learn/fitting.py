"""Fitting a network to a solved size's table: see `twofold.engine.network.ceilings`.

A value here is a shortfall: one minus an afterstate's share of the most points that could come.
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import SPAWN_TALLY, TALLIES, Bitboard, Rules, same, tally
from twofold.engine.evaluator import Values, evaluator
from twofold.engine.network.ceilings import Ceilings, most_points
from twofold.engine.network.lookup import weight_sum
from twofold.engine.network.shape import Shape
from twofold.learn.learner import F
from twofold.learn.recipe import Recipe
from twofold.learn.survival import log_odds_error, risk_for
from twofold.solve.bitmaps import members, running_counts
from twofold.solve.evaluator import as_packed, table_evaluator
from twofold.solve.on_demand import table_on_demand
from twofold.solve.probe import Probe, value_after
from twofold.solve.problem import Problem


@evaluator
class Fit(NamedTuple):
    """A `Critic`. As a player it gives the points that each move falls short."""

    shape: Shape
    weights: NDArray[np.float32]
    table: Probe
    ceilings: Ceilings

    def probe(self, rules: Rules, board: Bitboard, values: Values) -> bool:
        for direction, after in enumerate(rules.afterstates(board)):
            if not same(after, board):
                values[direction] = -self.estimate(after) * most_points(self.ceilings, after)
        return True

    def estimate(self, afterstate: Bitboard) -> np.float32:
        return risk_for(weight_sum(self.shape, self.weights, afterstate))

    def known(self, rules: Rules, afterstate: Bitboard) -> np.float32:
        points = value_after(self.table, 0, 0, as_packed(rules, afterstate))
        return F(1 - points / most_points(self.ceilings, afterstate))

    def final(self, board: Bitboard) -> np.float32:
        return F(1)

    def target(self, afterstate: Bitboard, later_board: Bitboard, later: np.float32) -> np.float32:
        """For a messy board that play cannot reach, and so the table lacks."""
        slid = tally(later_board) - tally(afterstate) + SPAWN_TALLY
        points = slid + (1 - later) * most_points(self.ceilings, later_board)
        return F(max(1 - float(points) / most_points(self.ceilings, afterstate), 0.0))

    def error(self, believed: np.float32, target: np.float32) -> np.float32:
        return log_odds_error(believed, target)

    def doubt(self, shortfall: np.float32) -> float:
        return 1.0


@functools.lru_cache(maxsize=1)
def _solved(problem: Problem) -> tuple[Probe, Ceilings]:
    table = table_on_demand(problem)
    ceilings = np.zeros(problem.size.largest_sum // 2 + 1)
    for total in table.summary.layers:
        layer = table.layer(total)
        ranks = members(layer.words, running_counts(layer.words), 0, len(layer.words))
        tallies = TALLIES[table.index.layout.exponents(table.index.keys(total, ranks))].sum(axis=1)
        ceilings[total // 2] = (tallies + layer.values[: len(ranks)]).max(initial=0)
    return table_evaluator(table).tables, np.ceil(ceilings)


def fit(recipe: Recipe, shape: Shape, weights: NDArray[np.float32]) -> Fit:
    return Fit(shape, weights, *_solved(Problem(recipe.size, fours=recipe.objective.fours)))
