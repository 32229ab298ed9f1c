"""What compiled bots share: values for the four directions, and games played in stretches."""

import sys
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.rng import checked_seed
from twofold.rules.size import Size
from twofold.rules.spawn import OPENING_TILES, opening

Values = NDArray[np.float64]  # One for each direction.
Directions = NDArray[np.uint8]
# Given a board, the seed, the next spawn's counter and room for directions, play some moves.
# Answer with the new board and the number of moves, which is 0 only when the game is over.
Stretch = Callable[[Board, int, int, Directions], tuple[Board, int]]

ILLEGAL = -np.inf
GAME_OVER = -1
_LONGEST_STRETCH = 2**15


def legal_values(values: Values) -> dict[Direction, float]:
    pairs = zip(Direction, values.tolist(), strict=True)
    return {direction: value for direction, value in pairs if value != ILLEGAL}


@inline
def best_direction(values: Values) -> int:
    """The first of the highest, or GAME_OVER."""
    best, highest = GAME_OVER, ILLEGAL
    for direction in range(len(values)):
        if values[direction] > highest:
            best, highest = direction, values[direction]
    return best


def play_in_stretches(
    stretch: Stretch, seed: int, size: Size, max_moves: int | None
) -> tuple[Board, int, bytes]:
    """A game's last board, score and directions. Python sees Ctrl-C between two stretches."""
    board = start = opening(checked_seed(seed), size)
    limit = sys.maxsize if max_moves is None else max_moves
    played = bytearray()
    room = np.empty(_LONGEST_STRETCH, np.uint8)
    while len(played) < limit and board.can_slide():
        counter = OPENING_TILES + len(played)
        board, moves = stretch(board, seed, counter, room[: limit - len(played)])
        played += room[:moves].data
    return board, _score(start, board, len(played)), bytes(played)


def _score(start: Board, end: Board, moves: int) -> int:
    """The tiles tell the score, once the 4s that were spawned, not merged, are taken off."""
    fours = (sum(end.cells) - sum(start.cells)) // 2 - moves
    return _points_from_twos(end) - _points_from_twos(start) - 4 * fours


def _points_from_twos(board: Board) -> int:
    return sum(tile * (tile.bit_length() - 2) for tile in board.cells)
