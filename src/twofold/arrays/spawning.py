"""New tiles on a batch: one at random on each board, or all that could come."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.arrays.batches import Batch, checked_batch, size_of
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.spawn import FOURS, checked_fours


class Spawns(NamedTuple):
    """Every board that a new tile can make. The probabilities of one source add up to 1."""

    boards: Batch  # (m, rows, columns)
    probabilities: NDArray[np.float64]  # (m,)
    sources: NDArray[np.intp]  # (m,): the index in the batch of the board that it came from.


def spawn(
    batch: Batch, rng: np.random.Generator | int | None = None, fours: float = FOURS
) -> Batch:
    """A copy with a new tile on each board. A full board stays as it is.

    `rng` is a NumPy generator or a seed for one, and `fours` is the chance of a 4.
    """
    cells, fours = _flat(batch).copy(), checked_fours(fours)
    try:
        places, tiles = np.random.default_rng(rng).random((2, len(cells)))
    except (TypeError, ValueError):
        raise InvalidError(f"{quoted(rng)} is neither a NumPy generator nor a seed") from None
    empty_so_far = np.cumsum(cells == 0, axis=1, dtype=np.uint8)
    empty = empty_so_far[:, -1]
    chosen = np.argmax(empty_so_far > (places * empty).astype(np.uint8)[:, None], axis=1)
    rows = np.flatnonzero(empty)
    cells[rows, chosen[rows]] = 1 + (tiles[rows] < fours)
    return cells.reshape(batch.shape)


def spawns(batch: Batch, fours: float = FOURS) -> Spawns:
    """Each board with a 2, and with a 4, in each of its empty cells. A full board gives none."""
    cells, fours = _flat(batch), checked_fours(fours)
    sources, places = (np.repeat(each, 2) for each in np.nonzero(cells == 0))
    is_four = np.arange(len(sources)) % 2
    boards = cells[sources]
    boards[np.arange(len(sources)), places] = 1 + is_four
    probabilities = np.where(is_four, fours, 1 - fours) / (cells == 0).sum(axis=1)[sources]
    return Spawns(boards.reshape(-1, *batch.shape[1:]), probabilities, sources)


def _flat(batch: Batch) -> NDArray[np.uint8]:
    return checked_batch(batch).reshape(len(batch), size_of(batch).cells)
