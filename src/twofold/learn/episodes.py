"""Self-play in episodes that start where there is most to learn."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import Bitboard, Boards, Rules, has_tile, same, store, tile_sum
from twofold.engine.jit import inline, kernel
from twofold.engine.play import play_moves
from twofold.engine.rng import draw, drawn_exponent
from twofold.engine.search import NO_MOVE, search_board
from twofold.engine.state import ANY_NODES, NO_GOAL, Search
from twofold.learn.learner import Learner, Update, learn_backwards, value_of
from twofold.learn.starts import (
    COUNTER,
    SEED,
    STAGES,
    Stages,
    Starts,
    board_from,
    chance,
    choice,
    displaced,
    hard_stage,
    messy_board,
    next_bits,
    remember,
    stage_of,
)

STAGES_AN_EPISODE = 2
MESSY_SHARE = 0.25  # Of episodes. They are short, so they take few of the moves.
SHORT_EPISODE = 150 / 1024  # Moves for a stage's width, from a messy board or in a restart.
EXPLORING_SHARE = 0.5  # Of restarts. They open with any move, so that poor moves get a true value.


@kernel
def play_episodes(
    learner: Learner,
    update: Update,
    goal: int,
    player: Search,
    starts: Starts,
    stages: Stages,
    restarts: int,
    displaced_share: float,
    moves: int,
) -> None:
    """Play and learn from episodes until they have had exactly `moves` moves.

    The player's evaluator is the critic. A restart is a short episode from a board of the last
    full one.
    """
    rules = player.rules
    critic: Any = player.evaluator
    longest, short = (STAGES_AN_EPISODE + 1) * stages.width // 2, SHORT_EPISODE * stages.width
    path, restart_path = np.empty((2, longest + 1, starts.pools.shape[2]), np.uint64)
    directions = np.empty(longest + 1, np.uint8)
    indexes = np.empty((2, len(update.shares)), np.uint32)
    length = tries = 0  # Of the last full episode, and the tries left to find restarts in it.
    while moves:
        room, most, is_full, is_usual = path, max(int(short), 1), False, False
        if tries:
            tries -= 1
            afterstate = rules.load(path, choice(starts, length))
            doubt = critic.doubt(value_of(rules, critic, afterstate))
            is_late = stage_of(stages, tile_sum(afterstate)) >= STAGES // 2  # Few games get there.
            if is_late or chance(starts) >= doubt:
                continue
            board, room = rules.spawn(afterstate, next_bits(starts)), restart_path
        elif chance(starts) < MESSY_SHARE:
            board = messy_board(rules, starts)
        else:
            board = board_from(rules, starts, hard_stage(starts, stages))
            most, is_full = longest, True
            is_usual = not displaced_share or chance(starts) >= displaced_share
            board = board if is_usual else displaced(rules, starts, board)
        explores = tries > 0 and chance(starts) < EXPLORING_SHARE
        played, last, is_over = _play_episode(
            player, starts, stages, board, goal, explores, directions[: min(most, moves) + 1], room
        )
        if played:
            learn_backwards(rules, critic, learner, update, room[:played], last, is_over, indexes)
            if is_usual:
                _remember_stages(rules, starts, stages, board, room[:played], goal)
            if is_full:
                length, tries = played, restarts
        moves -= played


@inline
def _play_episode(
    player: Search,
    starts: Starts,
    stages: Stages,
    board: Bitboard,
    goal: int,
    explores: bool,
    directions: NDArray[np.uint8],
    path: Boards,
) -> tuple[int, Bitboard, bool]:
    """Write afterstates to `path`. Gives their number, the board after them, and whether the game
    ended there. If it did not, that board is the next afterstate, and `directions` has room for it.
    """
    rules, total, played = player.rules, tile_sum(board), 0
    last_stage = stage_of(stages, total) + STAGES_AN_EPISODE
    best = search_board(player, board).best if explores else NO_MOVE
    if best != NO_MOVE:
        afterstates = rules.afterstates(board)
        other = afterstates[choice(starts, 4)]
        afterstate = afterstates[best] if same(other, board) else other
        store(path, 0, afterstate)
        board = rules.spawn(afterstate, next_bits(starts))
        total, played = tile_sum(board), 1
    seed, counter, most = starts.stream[SEED], starts.stream[COUNTER] + 1, played
    while most < len(directions) - 1 and stage_of(stages, total) < last_stage:
        total += 1 << drawn_exponent(draw(seed, counter + most - played), rules.fours)
        most += 1
    room = directions[: most - played + 1]
    board, moves = play_moves(player, board, seed, counter, goal, ANY_NODES, room, path[played:])
    starts.stream[COUNTER] += min(moves, most - played)
    if played + moves > most:
        return most, rules.load(path, most), False
    return played + moves, board, True


@inline
def _remember_stages(
    rules: Rules, starts: Starts, stages: Stages, start: Bitboard, path: Boards, goal: int
) -> None:
    """Keep each board on which the episode that has just been played entered a stage."""
    total, first_counter = tile_sum(start), starts.stream[COUNTER] + 1 - len(path)
    for move in range(len(path)):
        bits, stage = draw(starts.stream[SEED], first_counter + move), stage_of(stages, total)
        total += 1 << drawn_exponent(bits, rules.fours)
        afterstate = rules.load(path, move)
        if stage_of(stages, total) > stage and not (goal != NO_GOAL and has_tile(afterstate, goal)):
            remember(starts, stage + 1, rules.spawn(afterstate, bits))
