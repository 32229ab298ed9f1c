"""Playing with the weights as they are: episodes to learn from, and whole games to judge them."""

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel
from twofold.engine.network.lookup import weight_sum
from twofold.engine.network.shape import Shape
from twofold.engine.packed import Packed, SlideTable, afterstates, same, spawn, tile_sum
from twofold.engine.rng import draw, drawn_exponent
from twofold.learn.learner import Learner, Pace, learn_backwards, risk
from twofold.learn.stages import (
    STAGE_SUM,
    Course,
    board_from,
    chance,
    hard_stage,
    messy_board,
    next_bits,
    remember,
    stage_of,
)

STAGES_AN_EPISODE = 2
LONGEST_EPISODE = (STAGES_AN_EPISODE + 1) * STAGE_SUM // 2
MESSY_SHARE = 0.25  # Of episodes. They are short, so it is a few hundredths of the moves.
MESSY_MOVES = 150


@kernel
def practise(
    shape: Shape,
    lookups: int,
    learner: Learner,
    pace: Pace,
    slides: SlideTable,
    course: Course,
    moves: int,
) -> None:
    """Play and learn from episodes until they have had exactly `moves` moves."""
    path = np.empty((LONGEST_EPISODE, 2), np.uint64)
    indexes = np.empty((2, lookups), np.uint32)
    while moves:
        is_messy = chance(course) < MESSY_SHARE
        board = messy_board(course) if is_messy else board_from(course, hard_stage(course))
        room = path[: min(moves, MESSY_MOVES if is_messy else LONGEST_EPISODE)]
        played, last_risk = _episode(shape, learner, slides, course, board, room, not is_messy)
        if played:
            learn_backwards(shape, learner, pace, path[:played], last_risk, indexes)
        moves -= played


@kernel
def play_on(
    shape: Shape,
    learner: Learner,
    slides: SlideTable,
    board: Packed,
    seed: int,
    counter: int,
    directions: NDArray[np.uint8],
) -> tuple[Packed, int]:
    """A stretch of a seeded game, as `twofold.engine.playing` asks for one."""
    for move in range(len(directions)):
        direction, after = _best_move(shape, learner, slides, board)
        if same(after, board):
            return board, move
        directions[move] = direction
        board = spawn(after, draw(seed, counter + move))
    return board, len(directions)


@inline
def _episode(
    shape: Shape,
    learner: Learner,
    slides: SlideTable,
    course: Course,
    board: Packed,
    path: NDArray[np.uint64],
    fills_pools: bool,
) -> tuple[int, float]:
    """Write afterstates to `path`. Gives their number, and the risk of what came after them."""
    total, played = tile_sum(board), 0
    stage = first_stage = stage_of(total)
    while True:
        _, after = _best_move(shape, learner, slides, board)
        if same(after, board):
            return played, 1.0
        if played == len(path) or stage == first_stage + STAGES_AN_EPISODE:
            return played, float(risk(shape, learner, after))
        path[played, 0], path[played, 1] = after
        played += 1
        bits = next_bits(course)
        board = spawn(after, bits)
        total += 1 << drawn_exponent(bits)
        if stage_of(total) > stage:
            stage += 1
            if fills_pools:
                remember(course, stage, board)


@inline
def _best_move(
    shape: Shape, learner: Learner, slides: SlideTable, board: Packed
) -> tuple[int, Packed]:
    """The direction and its afterstate, which is the board itself when the game is over."""
    best, best_after, highest = 0, board, np.float32(-np.inf)
    for direction, after in enumerate(afterstates(slides, board)):
        if not same(after, board):
            total = weight_sum(shape, learner.weights, after)
            if total > highest:
                best, best_after, highest = direction, after, total
    return best, best_after
