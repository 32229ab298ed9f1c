"""Many games side by side in arrays, stepped in compiled code."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from twofold.engine.cells import DIRECTIONS, Grid, Shape, legal_moves, slide, spawn
from twofold.engine.jit import inline, kernel_with
from twofold.engine.rng import draw
from twofold.gym.common import SEED_STRIDE, SEEDS
from twofold.rules.size import Size
from twofold.rules.spawn import OPENING_TILES

Flags = NDArray[np.bool_]
Integers = NDArray[np.int64]


class Batch(NamedTuple):
    """Each array has a row for each game."""

    shape: Shape
    step_limit: int
    end_on_illegal: bool
    grids: Grid
    next_seeds: Integers
    seeds: Integers
    spawns: Integers
    steps: Integers  # Those that moved nothing too.
    scores: Integers
    rewards: NDArray[np.float64]
    masks: NDArray[np.int8]
    terminated: Flags
    truncated: Flags

    @classmethod
    def blank(cls, games: int, size: Size, step_limit: int, end_on_illegal: bool) -> Self:
        next_seeds, seeds, spawns, steps, scores = np.zeros((5, games), np.int64)
        return cls(
            (size.rows, size.columns),
            step_limit,
            end_on_illegal,
            np.zeros((games, size.cells), np.uint8),
            next_seeds,
            seeds,
            spawns,
            steps,
            scores,
            rewards=np.zeros(games),
            masks=np.zeros((games, DIRECTIONS), np.int8),
            terminated=np.zeros(games, np.bool_),
            truncated=np.zeros(games, np.bool_),
        )


@inline
def _add_tile(batch: Batch, game: int) -> None:
    """Spawn, and only then work out the legal moves and whether the game is over."""
    spawn(batch.grids[game], draw(batch.seeds[game], batch.spawns[game]))
    batch.spawns[game] += 1
    legal = legal_moves(batch.grids[game], batch.shape)
    for direction in range(DIRECTIONS):
        batch.masks[game, direction] = legal[direction]
    batch.terminated[game] = not (legal[0] | legal[1] | legal[2] | legal[3])


@inline
def _restart_game(batch: Batch, game: int) -> None:
    batch.seeds[game] = batch.next_seeds[game]
    batch.next_seeds[game] = (batch.seeds[game] + SEED_STRIDE) % SEEDS
    batch.spawns[game] = batch.steps[game] = batch.scores[game] = batch.rewards[game] = 0
    batch.truncated[game] = False
    for cell in range(batch.grids.shape[1]):
        batch.grids[game, cell] = 0
    for _ in range(OPENING_TILES):
        _add_tile(batch, game)


@inline
def _step_game(batch: Batch, game: int, action: int) -> None:
    batch.steps[game] += 1
    batch.truncated[game] = batch.steps[game] >= batch.step_limit
    batch.rewards[game] = 0
    if batch.masks[game, action]:
        _, points = slide(batch.grids[game], batch.shape, action, batch.grids[game])
        batch.rewards[game] = points
        batch.scores[game] += int(points)
        _add_tile(batch, game)
    elif batch.end_on_illegal:
        batch.terminated[game] = True


@kernel_with(_nrt=False)
def restart(batch: Batch, chosen: Flags) -> None:
    """Open each chosen game anew, from its next seed."""
    for game in range(len(chosen)):
        if chosen[game]:
            _restart_game(batch, game)


@kernel_with(_nrt=False)
def step(batch: Batch, actions: Integers) -> bool:
    """Step each game, or restart it if it has ended. If any action is no direction, give False
    and do nothing."""
    for action in actions:
        if not 0 <= action < DIRECTIONS:
            return False
    for game, action in enumerate(actions):
        if batch.terminated[game] or batch.truncated[game]:
            _restart_game(batch, game)
        else:
            _step_game(batch, game, action)
    return True
