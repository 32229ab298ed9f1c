"""Values for boards that have neither a table nor a network: play on many times, and count."""

import math

import numpy as np

from twofold.bots.expectimax import ExpectimaxBot
from twofold.coach.hint import PLAYOUT_MOVES
from twofold.engine.grid import (
    DIRECTIONS,
    Grid,
    Shape,
    count_empty,
    shape_of,
    slide,
    spawn,
    to_grid,
)
from twofold.engine.jit import inline, kernel_with
from twofold.engine.playing import GAME_OVER
from twofold.engine.rng import draw
from twofold.engine.terrain import grid_cost
from twofold.rules.board import Board
from twofold.rules.direction import Direction

FIRST_ROUND, ALL_ROUNDS = 32, 256  # Play-outs for each move. All are played if one is lost.
OUT_OF_DANGER = 10  # Empty cells. A play-out that has more counts as survived.
STANDARD_ERRORS = 2.5  # A move that trails by fewer may trail by chance alone.


class Playouts:
    def __init__(self) -> None:
        self._bot = ExpectimaxBot()

    def values(self, board: Board) -> dict[Direction, float]:
        """The play-outs are noisy and their player is weak, so a move falls behind the best only
        if `expectimax` agrees. The others share one value, and come in its order of preference."""
        liking = self._bot.values(board)
        moves = sorted(liking, key=liking.__getitem__, reverse=True)
        grids = {move: to_grid(board.slide(move).board) for move in moves}

        def chances(playouts: int) -> dict[Direction, float]:
            scratch = np.empty((2, board.size.cells), np.uint8)
            return {
                move: count_survivals(grid, shape_of(board), playouts, *scratch) / playouts
                for move, grid in grids.items()
            }

        if min((values := chances(FIRST_ROUND)).values()) == 1:
            return values
        values = chances(ALL_ROUNDS)
        highest = max(values.values())
        leaders = [move for move in moves if not _trails(values[move], highest)]
        level = [move for move in moves if move in leaders or liking[move] > liking[leaders[0]]]
        return values | dict.fromkeys(level, sum(values[move] for move in level) / len(level))


def _trails(chance: float, highest: float) -> bool:
    variance = (chance * (1 - chance) + highest * (1 - highest)) / ALL_ROUNDS
    return highest - chance > STANDARD_ERRORS * math.sqrt(variance)


@kernel_with(_nrt=False)
def count_survivals(afterstate: Grid, shape: Shape, playouts: int, grid: Grid, trial: Grid) -> int:
    """Play-out n has seed n, so every direction meets the same draws."""
    survivals = 0
    for seed in range(playouts):
        for cell in range(len(grid)):
            grid[cell] = afterstate[cell]
        survivals += _survives(grid, shape, seed, trial)
    return survivals


@inline
def _survives(grid: Grid, shape: Shape, seed: int, trial: Grid) -> bool:
    for move in range(PLAYOUT_MOVES):
        if count_empty(grid) > min(OUT_OF_DANGER, PLAYOUT_MOVES - move):
            break
        spawn(grid, draw(seed, move))
        direction = _tidiest(grid, shape, trial)
        if direction == GAME_OVER:
            return False
        slide(grid, shape, direction, grid)
    return True


@inline
def _tidiest(grid: Grid, shape: Shape, trial: Grid) -> int:
    best, least = GAME_OVER, np.inf
    for direction in range(DIRECTIONS):
        if slide(grid, shape, direction, trial)[0]:
            cost = grid_cost(trial, shape)
            if cost < least:
                best, least = direction, cost
    return best
