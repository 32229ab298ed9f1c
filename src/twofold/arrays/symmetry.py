"""Turns and reflections of a batch, and what they do to the directions."""

import itertools
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from twofold.arrays.batches import Batch, checked_batch
from twofold.rules.direction import Direction


def symmetries(batch: Batch) -> Batch:
    """Of shape (n, 8, rows, columns) for square boards, and otherwise (n, 4, rows, columns).

    The order is that of `twofold.kit.symmetries`, so the first is the board itself.
    """
    images = [
        (batch.swapaxes(1, 2) if is_transposed else batch)[:, ::down, ::across]
        for is_transposed, down, across in _symmetries_of(batch)
    ]
    return np.stack(images, axis=1)


def symmetric_moves(batch: Batch) -> NDArray[np.int64]:
    """`[s, d]` is the direction that does on symmetry s what d does on the board itself."""
    rows = []
    for is_transposed, down, across in _symmetries_of(batch):
        vertical = [Direction.UP, Direction.DOWN][::down]
        horizontal = [Direction.LEFT, Direction.RIGHT][::across]
        rows.append(horizontal + vertical if is_transposed else vertical + horizontal)
    return np.array(rows, np.int64)


def _symmetries_of(batch: Batch) -> Iterator[tuple[bool, int, int]]:
    """Whether to transpose, and then the steps down the rows and across the columns."""
    _, rows, columns = checked_batch(batch).shape
    return itertools.product((False, True) if rows == columns else (False,), (1, -1), (1, -1))
