"""`random`, `greedy` and `corner`: the bots that any other should beat."""

import numpy as np

from twofold.bots.bot import Bot, Outcome
from twofold.bots.options import allow_only
from twofold.engine import habits
from twofold.engine.grid import DIRECTIONS, from_grid, shape_of, to_grid
from twofold.engine.playing import Directions, legal_values, play_in_stretches
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.size import Size


class SimpleBot(Bot):
    def __init__(self, habit: int) -> None:
        self._habit = habit
        self._values = np.empty(DIRECTIONS)

    def values(self, board: Board) -> dict[Direction, float]:
        grid = to_grid(board)
        habits.rate_moves(self._habit, grid, shape_of(board), grid.copy(), self._values)
        return legal_values(self._values)

    def prepare(self, size: Size) -> None:
        self.values(self.play_game(0, size, max_moves=1).board)

    def play_game(self, seed: int, size: Size, max_moves: int | None = None) -> Outcome:
        return Outcome(*play_in_stretches(self._stretch, seed, size, max_moves))

    def _stretch(
        self, board: Board, seed: int, counter: int, directions: Directions
    ) -> tuple[Board, int]:
        grid, shape = to_grid(board), shape_of(board)
        moves = habits.play(
            self._habit, grid, shape, grid.copy(), self._values, seed, counter, directions
        )
        return from_grid(grid, shape), moves


def make_random(options: dict[str, str]) -> Bot:
    """Any legal move, drawn from a hash of the board."""
    allow_only(options, "random")
    return SimpleBot(habits.RANDOM)


def make_greedy(options: dict[str, str]) -> Bot:
    """The move that earns the most points now."""
    allow_only(options, "greedy")
    return SimpleBot(habits.GREEDY)


def make_corner(options: dict[str, str]) -> Bot:
    """Down, else left, else right, else up."""
    allow_only(options, "corner")
    return SimpleBot(habits.CORNER)
