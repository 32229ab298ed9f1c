"""What a batch is, and conversions to and from `Board` and the engine's words."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import Boards, Rules, exponent_bytes
from twofold.engine.packed import PackedRules
from twofold.rules.board import Board
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import MAX_SIDE, STANDARD, Size

Batch = NDArray[np.uint8]

MAX_EXPONENT = 47  # So that the points of any slide are exact, as an integer and as a float.
_LAYOUT = "a batch is a uint8 array of exponents (11 for 2048), of shape (n, rows, columns)"


def from_boards(boards: Iterable[Board]) -> Batch:
    """Boards of one size as a batch. No boards give an empty 4x4 batch."""
    if not isinstance(boards, Iterable):
        raise InvalidError(f"{quoted(boards)} is not a list of Boards: for one, write [board]")
    boards = list(boards)
    for board in boards:
        if not isinstance(board, Board):
            raise InvalidError(f"{quoted(board)} is not a Board: see Board.parse")
        if board.size != boards[0].size:
            raise InvalidError(f"a batch has one size, not both {boards[0].size} and {board.size}")
    size = boards[0].size if boards else STANDARD
    exponents = bytearray().join(map(exponent_bytes, boards))
    return checked_batch(np.frombuffer(exponents, np.uint8).reshape(-1, *size))


def to_boards(batch: Batch) -> list[Board]:
    """A `Board` for each board of the batch."""
    size = size_of(checked_batch(batch))
    return [Board(cells, size) for cells in tiles_of(batch).reshape(-1, size.cells).tolist()]


def checked_batch(batch: object) -> Batch:
    """The batch itself. Raises InvalidError if it is anything else."""
    if not isinstance(batch, np.ndarray):
        raise InvalidError(f"{_LAYOUT}, not a {type(batch).__name__}: see from_boards")
    if batch.dtype != np.uint8:  # Tiles of 2, 4 and 8 would pass for exponents.
        raise InvalidError(f"{_LAYOUT}, not of {batch.dtype}: if it holds exponents, use astype")
    if batch.ndim != 3:
        advice = "for one board, write board[None]" if batch.ndim == 2 else "use reshape"
        raise InvalidError(f"{_LAYOUT}, not {batch.shape}: {advice}")
    size_of(batch)
    if batch.max(initial=0) > MAX_EXPONENT:
        raise InvalidError(f"{_LAYOUT}, and they go up to {MAX_EXPONENT}, not to {batch.max()}")
    return batch


def size_of(batch: Batch) -> Size:
    return Size(*batch.shape[-2:])


def tiles_of(batch: Batch) -> NDArray[np.int64]:
    """The tiles themselves, with 0 for an empty cell."""
    return (1 << batch.astype(np.int64)) & ~1


def to_words(batch: Batch, rules: Rules) -> Boards:
    """The boards as the engine stores them for these rules."""
    words = empty_words(len(batch), rules)
    cells_in(words, rules)[:] = batch
    return words


def empty_words(boards: int, rules: Rules) -> Boards:
    return np.zeros((boards, _side(rules) ** 2 // 8), np.uint64)


def cells_in(words: Boards, rules: Rules) -> Batch:
    """A view of stored boards as a batch. Both layouts hold a byte for each cell, row by row."""
    side = _side(rules)
    return words.view(np.uint8).reshape(-1, side, side)[:, : rules.rows, : rules.columns]


def _side(rules: Rules) -> int:
    return STANDARD.rows if isinstance(rules, PackedRules) else MAX_SIDE
