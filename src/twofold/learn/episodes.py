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
    STAGES,
    Course,
    board_from,
    chance,
    choice,
    hard_stage,
    messy_board,
    next_bits,
    remember,
    stage_of,
)

STAGES_AN_EPISODE = 2
LONGEST_EPISODE = (STAGES_AN_EPISODE + 1) * STAGE_SUM // 2
MESSY_SHARE = 0.25  # Of episodes. They are short, so it is a few hundredths of the moves.
SHORT_EPISODE = 150  # Moves, from a messy board or in a drill.
EXPLORING_SHARE = 0.5  # Of drills. They open with any move, so that poor moves get a true value.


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
    """Play and learn from episodes until they have had exactly `moves` moves.

    A drill is a short episode from a dangerous board of the last full one.
    """
    path, drill_path = np.empty((2, LONGEST_EPISODE, 2), np.uint64)
    indexes = np.empty((2, lookups), np.uint32)
    length = tries = 0  # Of the last full episode, and the tries left to find drills in it.
    while moves:
        is_full = False
        if tries:
            tries -= 1
            move = choice(course, length)
            afterstate = (path[move, 0], path[move, 1])
            if not _is_worth_a_drill(shape, learner, course, afterstate):
                continue
            board, room = spawn(afterstate, next_bits(course)), drill_path[:SHORT_EPISODE]
        elif chance(course) < MESSY_SHARE:
            board, room = messy_board(course), path[:SHORT_EPISODE]
        else:
            board, room, is_full = board_from(course, hard_stage(course)), path[:], True
        explores = tries > 0 and chance(course) < EXPLORING_SHARE
        played, last_risk = _episode(
            shape, learner, slides, course, board, room[:moves], is_full, explores
        )
        if played:
            learn_backwards(shape, learner, pace, room[:played], last_risk, indexes)
            if is_full:
                length, tries = played, pace.drills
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
def _is_worth_a_drill(shape: Shape, learner: Learner, course: Course, afterstate: Packed) -> bool:
    """Likeliest where the game hangs in the balance, and never past 32768, where few arrive."""
    believed = risk(shape, learner, afterstate)
    is_early = stage_of(tile_sum(afterstate)) < STAGES // 2
    return bool(is_early and chance(course) < 4 * believed * (1 - believed))


@inline
def _episode(
    shape: Shape,
    learner: Learner,
    slides: SlideTable,
    course: Course,
    board: Packed,
    path: NDArray[np.uint64],
    fills_pools: bool,
    explores: bool,
) -> tuple[int, float]:
    """Write afterstates to `path`. Gives their number, and the risk of what came after them."""
    total, played = tile_sum(board), 0
    stage = first_stage = stage_of(total)
    while True:
        _, after = _best_move(shape, learner, slides, board)
        if same(after, board):
            return played, 1.0
        if explores and not played:
            other = afterstates(slides, board)[choice(course, 4)]
            after = after if same(other, board) else other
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
