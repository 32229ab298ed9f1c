"""Ways of choosing a move that look no further than the slide."""

import numpy as np

from twofold.engine.grid import DIRECTIONS, Grid, Shape, fingerprint, slide, spawn
from twofold.engine.jit import kernel_with
from twofold.engine.playing import GAME_OVER, ILLEGAL, Directions, Values, best_direction
from twofold.engine.rng import draw

RANDOM, GREEDY, CORNER = range(3)
_CORNER_RANKS = (0.0, 3.0, 2.0, 1.0)  # Down, else left, else right, else up.


@kernel_with(_nrt=False)
def rate_moves(habit: int, grid: Grid, shape: Shape, scratch: Grid, values: Values) -> None:
    key = np.int64(fingerprint(grid)) if habit == RANDOM else 0
    for direction in range(DIRECTIONS):
        moved, points = slide(grid, shape, direction, scratch)
        if not moved:
            values[direction] = ILLEGAL
        elif habit == RANDOM:
            values[direction] = draw(int(key), direction) / 2.0**64
        elif habit == GREEDY:
            values[direction] = points
        else:
            values[direction] = _CORNER_RANKS[direction]


@kernel_with(_nrt=False)
def play(
    habit: int,
    grid: Grid,
    shape: Shape,
    scratch: Grid,
    values: Values,
    seed: int,
    counter: int,
    directions: Directions,
) -> int:
    """Play on `grid` until the game ends or `directions` is full. Gives the number of moves."""
    for move in range(len(directions)):
        rate_moves(habit, grid, shape, scratch, values)
        direction = best_direction(values)
        if direction == GAME_OVER:
            return move
        directions[move] = direction
        slide(grid, shape, direction, grid)
        spawn(grid, draw(seed, counter + move))
    return len(directions)
