"""Learning survival. A value here is a risk: one minus the chance that the objective names."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.analysis import goal_exponent
from twofold.engine.bitboard import Bitboard, Rules, has_tile, same
from twofold.engine.evaluator import Values, evaluator
from twofold.engine.formation import CORNER, Placements, disorder
from twofold.engine.jit import inline
from twofold.engine.network.lookup import weight_sum
from twofold.engine.network.network import BIAS
from twofold.engine.network.shape import Shape
from twofold.engine.state import NO_GOAL
from twofold.learn.learner import F, laid_out
from twofold.learn.recipe import Phase, Recipe
from twofold.rules.size import STANDARD
from twofold.solve.block_guard import IN_ORDER, guard_for, kept_by, playable_chance, playable_turns
from twofold.solve.book_probe import NO_BOOK, Books, book_of, joined, seen_from, stored_chance
from twofold.solve.shipped_books import champions_books

# Dividing an error by the sigmoid's slope lets small risks be learned. This bounds the quotient.
LEAST_SLOPE = 0.02
_LEAST_RISK = 1e-9
STEERING_HAZARD = 0.01  # For each steered move with the largest tile out of the corners.


@evaluator
class Survival(NamedTuple):
    """A `Critic`. As a player it gives sums of weights, which order the moves as chances would."""

    shape: Shape
    weights: NDArray[np.float32]
    books: Books
    goal: int
    discount: float
    corner: Placements
    steering: float
    formation: Placements
    hazard: float

    def probe(self, rules: Rules, board: Bitboard, values: Values) -> bool:
        book = book_of(self.books, board)
        turns = playable_turns(self.books, book, board)
        is_guarded = guard_for(self.books, board) == IN_ORDER
        for direction, after in enumerate(rules.afterstates(board)):
            if not same(after, board):
                total = self.sum_from(book, turns, after)
                if is_guarded:
                    total = _sum_for(_chance_for(total) * kept_by(IN_ORDER, after))
                values[direction] = total
        return True

    def sum_from(self, root_book: int, turns: int, afterstate: Bitboard) -> float:
        # The root's book has the moves that make its target too, though they leave its boards.
        stored = stored_chance(self.books, root_book, afterstate, turns) if turns else 0.0
        if stored:
            return _sum_for(stored)
        total = float(weight_sum(self.shape, self.weights, afterstate))
        book = book_of(self.books, afterstate)
        if book == NO_BOOK:
            return total
        chance = playable_chance(self.books, book, afterstate) or _chance_for(total)
        return _sum_for(seen_from(self.books, root_book, book, chance))

    def estimate(self, afterstate: Bitboard) -> np.float32:
        return risk_for(weight_sum(self.shape, self.weights, afterstate))

    def known(self, rules: Rules, afterstate: Bitboard) -> np.float32:
        stored = playable_chance(self.books, book_of(self.books, afterstate), afterstate)
        return F(1 - stored if stored else np.nan)

    def final(self, board: Bitboard) -> np.float32:
        return F(0 if self.goal != NO_GOAL and has_tile(board, self.goal) else 1)

    def target(self, afterstate: Bitboard, later_board: Bitboard, later: np.float32) -> np.float32:
        """With the hazards. Beside a book's walls it is not discounted, as the book's is not."""
        book, later_book = book_of(self.books, afterstate), book_of(self.books, later_board)
        if book != later_book:
            later = F(1 - seen_from(self.books, book, later_book, 1 - float(later)))
        if guard_for(self.books, afterstate) == IN_ORDER:
            later = F(1 - (1 - float(later)) * kept_by(IN_ORDER, later_board))
        risk = F(self.discount) * later if book == NO_BOOK else later
        if self.steering:
            risk += F(self.steering) * F(disorder(self.corner, afterstate)) * (F(1) - risk)
        if self.hazard:
            risk += F(self.hazard) * F(disorder(self.formation, afterstate)) * (F(1) - risk)
        return risk

    def error(self, believed: np.float32, target: np.float32) -> np.float32:
        return log_odds_error(believed, target)

    def doubt(self, risk: np.float32) -> float:
        return float(4 * risk * (1 - risk))


@inline
def log_odds_error(believed: np.float32, target: np.float32) -> np.float32:
    """About how far the log-odds must rise, for a risk to reach its target."""
    return (believed - target) / (believed * (F(1) - believed) + F(LEAST_SLOPE))


@inline
def risk_for(total: np.float32) -> np.float32:
    """What a sum of weights stands for."""
    return F(F(1) / (F(1) + math.exp(F(BIAS) + total)))


@inline
def _chance_for(total: float) -> float:
    return 1 / (1 + math.exp(-BIAS - total))


@inline
def _sum_for(chance: float) -> float:
    return math.log(chance / max(1 - chance, _LEAST_RISK)) - BIAS


def survival(recipe: Recipe, phase: Phase, weights: NDArray[np.float32], moves: int) -> Survival:
    """The critic of a run that has had so many moves."""
    objective = recipe.objective
    is_steered = recipe.size == STANDARD and moves < recipe.steered_moves
    return Survival(
        laid_out(recipe, phase.shape),
        weights,
        champions_books() if objective.tables and moves >= recipe.unaided_moves else joined([]),
        goal_exponent(objective.goal) if objective.goal else NO_GOAL,
        objective.discount,
        CORNER.placements(),
        STEERING_HAZARD if is_steered else 0.0,
        (objective.formation or CORNER).placements(),
        float(objective.hazard + phase.hazard),
    )
