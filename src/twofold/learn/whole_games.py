"""Self-play as the papers have it: whole games from an empty board, learned as they are played."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import SPAWN_TALLY, Boards, store, tally
from twofold.engine.jit import lean_kernel
from twofold.engine.play import play_moves
from twofold.engine.state import ANY_NODES, Search
from twofold.learn.learner import Learner, Update, learn_backwards
from twofold.learn.starts import COUNTER, SEED, Starts, next_bits, opening
from twofold.rules.spawn import OPENING_TILES

TRACED_PIECE = 16  # Moves between updates, where a trace looks ahead. TD(0) has one.


def play_games(
    learner: Learner,
    update: Update,
    goal: int,
    player: Search,
    starts: Starts,
    most_moves: int,
    most_games: int,
    ends_piece: bool,
) -> tuple[int, int, int]:
    """Play and learn until either limit. Give the moves, the games finished and their points.

    With `ends_piece` the last piece may pass `most_moves`, which then changes nothing that is
    learned. Stage 0 keeps the game in hand: its count of moves, and its last afterstate, which is
    not yet learned.
    """
    piece = TRACED_PIECE if update.trace_decay else 1
    path = np.empty((piece + 1, starts.pools.shape[2]), np.uint64)
    directions = np.empty(piece + 1, np.uint8)
    indexes = np.empty((2, len(update.shares)), np.uint32)
    limits = most_moves, most_games, ends_piece
    return _play(learner, update, goal, player, starts, *limits, path, directions, indexes)


@lean_kernel
def _play(
    learner: Learner,
    update: Update,
    goal: int,
    player: Search,
    starts: Starts,
    most_moves: int,
    most_games: int,
    ends_piece: bool,
    path: Boards,
    directions: NDArray[np.uint8],
    indexes: NDArray[np.uint32],
) -> tuple[int, int, int]:
    rules, in_hand, piece = player.rules, starts.pools[0], len(path) - 1
    critic: Any = player.evaluator
    moves = games = points = 0
    while moves < most_moves and games < most_games:
        length = piece if ends_piece else min(piece, most_moves - moves)
        begun = min(starts.entered[0], 1)
        store(path, 0, rules.load(in_hand, 0))
        if begun:
            board = rules.spawn(rules.load(path, 0), next_bits(starts))
        else:
            board = opening(rules, starts)
        seed, counter = starts.stream[SEED], starts.stream[COUNTER] + 1
        room = directions[begun : length + 1]
        last, made = play_moves(player, board, seed, counter, goal, ANY_NODES, room, path[begun:])
        starts.stream[COUNTER] += made
        starts.entered[0] += made
        is_over = made < len(room)
        if is_over:
            points += tally(last) + SPAWN_TALLY * (starts.entered[0] + OPENING_TILES)
            starts.entered[0] = 0
            length = begun + made
        else:
            last = rules.load(path, length)
            store(in_hand, 0, last)
        if length:
            learn_backwards(rules, critic, learner, update, path[:length], last, is_over, indexes)
        moves, games = moves + length, games + is_over
    return moves, games, points
