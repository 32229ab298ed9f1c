"""What `champion` values a board by: its tables, or else a network that knows the formation."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine import Scale, evaluator
from twofold.engine.bitboard import Rules
from twofold.engine.evaluator import Values
from twofold.engine.jit import inline
from twofold.engine.network.evaluators import NetworkEvaluator, default_evaluator, network_evaluator
from twofold.engine.network.network import Network
from twofold.engine.packed import Packed, exponent_at
from twofold.rules.board import Board
from twofold.solve import champion
from twofold.solve.chain import table_chance, table_values
from twofold.solve.probe import Probe

_EDGES = (0x000F, 0xF000, 0x1111, 0x8888)  # A bit for each cell.
_LEAST_SNAKE_EXPONENT = 9  # A smaller tile can still be brought from the edge into a block.


@inline
def is_snake(board: Packed) -> bool:
    """Whether an edge holds four tiles of 512 or more, and no tile off it is above their least."""
    for edge in _EDGES:
        least_on, largest_off = 255, 0
        for cell in range(16):
            exponent = exponent_at(board, cell)
            if edge >> cell & 1:
                least_on = min(least_on, exponent)
            else:
                largest_off = max(largest_off, exponent)
        if least_on >= max(largest_off, _LEAST_SNAKE_EXPONENT):
            return True
    return False


@evaluator
class ChampionEvaluator(NamedTuple):
    """A table plays where it has the board. Elsewhere the search does, and is drawn to them."""

    tables: Probe
    block: NetworkEvaluator
    snake: NetworkEvaluator
    in_snake: NDArray[np.bool_]  # One flag, for the board that is searched.

    @property
    def scale(self) -> Scale:
        return self.block.scale

    def covers(self, board: Board) -> bool:
        return self.block.covers(board)

    def begin(self, rules: Rules, board: Packed) -> None:
        self.in_snake[0] = is_snake(board)
        self.snake.begin(rules, board)

    def probe(self, rules: Rules, board: Packed, values: Values) -> bool:
        return table_values(self.tables, rules, board, values)

    def evaluate(self, rules: Rules, afterstate: Packed) -> float:
        if self.in_snake[0]:
            return self.snake.evaluate(rules, afterstate)
        chance = table_chance(self.tables, afterstate)
        return chance if chance > 0 else self.block.evaluate(rules, afterstate)

    def back_up(self, rules: Rules, afterstate: Packed, mean: float) -> float:
        if self.in_snake[0]:
            return self.snake.back_up(rules, afterstate, mean)
        return self.block.back_up(rules, afterstate, mean)

    def bounds(self, rules: Rules, board: Packed) -> tuple[float, float]:
        return self.block.bounds(rules, board)


def champion_evaluator(network: Network) -> ChampionEvaluator:
    """A network that was trained beside the tables leaves people's snakes to `strong`'s."""
    block = network_evaluator(network)
    snake = default_evaluator() if network.objective.tables else block
    return ChampionEvaluator(champion.open_chain(), block, snake, np.zeros(1, np.bool_))
