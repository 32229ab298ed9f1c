"""Every slide of every board in a batch."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.arrays.batches import (
    Batch,
    cells_in,
    checked_batch,
    empty_words,
    size_of,
    to_words,
)
from twofold.engine.bitboard import DIRECTIONS, Boards, Rules, same, slide_points, store
from twofold.engine.jit import lean_kernel
from twofold.engine.packed import EXPONENTS, rules_for
from twofold.rules.size import STANDARD


class Afterstates(NamedTuple):
    """For each board and direction. An illegal move gives the board itself, and no points."""

    boards: Batch  # (n, 4, rows, columns)
    points: NDArray[np.int64]  # (n, 4)
    legal: NDArray[np.bool_]  # (n, 4)


def afterstates(batch: Batch) -> Afterstates:
    """Each board slid up, down, left and right, before any new tile."""
    size = size_of(checked_batch(batch))
    rules = rules_for(size, size == STANDARD and bool(batch.max(initial=0) < EXPONENTS))
    shape = len(batch), DIRECTIONS
    after = empty_words(len(batch) * DIRECTIONS, rules)
    points, legal = np.empty(shape, np.int64), np.empty(shape, np.bool_)
    _slide_each(rules, to_words(batch, rules), after, points, legal)
    boards = np.ascontiguousarray(cells_in(after, rules)).reshape(*shape, *size)
    return Afterstates(boards, points, legal)


def legal_moves(batch: Batch) -> NDArray[np.bool_]:
    """Of shape (n, 4): whether each direction moves something."""
    return afterstates(batch).legal


@lean_kernel
def _slide_each(
    rules: Rules, boards: Boards, after: Boards, points: NDArray[np.int64], legal: NDArray[np.bool_]
) -> None:
    for row in range(len(boards)):
        board = rules.load(boards, row)
        slid = rules.afterstates(board)
        for direction in range(DIRECTIONS):
            store(after, row * DIRECTIONS + direction, slid[direction])
            legal[row, direction] = not same(slid[direction], board)
        # Opposite slides merge the same tiles: up earns what down does, and left what right does.
        for direction in (0, 2):
            earned = slide_points(board, slid[direction])
            points[row, direction] = points[row, direction + 1] = earned
