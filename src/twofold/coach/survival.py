"""Hints for 4x4: the network's chance of survival, after a search of every move.

A bot may ignore a poor move, but the coach has to say how poor it is, so all get the same depth.
"""

from twofold.coach.hint import NETWORK, Hint
from twofold.engine import Engine, Limit
from twofold.engine.network.evaluators import network_evaluator
from twofold.engine.network.objective import Objective
from twofold.engine.network.weights_file import shipped_network
from twofold.engine.packed import fits
from twofold.rules.board import Board

USUAL_DEPTH, DEPTH_IN_DANGER = 2, 3
SAFE = 0.97
CROWDED = 3  # Empty cells. With more, a third move costs much and shows little.


class Survival:
    def __init__(self) -> None:
        self._engine = Engine(network_evaluator(shipped_network()))

    def hint(self, board: Board) -> Hint | None:
        """None if the tiles are larger than play can make."""
        if not fits(board):
            return None
        hint = self._hint_at(board, USUAL_DEPTH)
        empty = board.cells.count(0)
        in_danger = not empty or (empty <= CROWDED and hint.value < SAFE)
        return self._hint_at(board, DEPTH_IN_DANGER) if in_danger else hint

    def foreseen(self, earlier: Hint, board: Board) -> float:
        return _chance(
            max(self._engine.analyse(board, Limit(depth=earlier.depth - 1)).values.values())
        )

    def _hint_at(self, board: Board, depth: int) -> Hint:
        values = self._engine.analyse(board, Limit(depth=depth)).values
        return Hint.of(board, NETWORK, {move: _chance(values[move]) for move in values}, depth)


def _chance(value: float) -> float:
    """The search discounts even the next tile's risk. Undone, certain death is 0."""
    return max(1 - (1 - value) / Objective().discount, 0.0)
