"""What the single and the vector environment both read: sizes, seeds, start boards and options."""

import operator
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from twofold.rules.board import TILES, Board
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.rng import GOLDEN_GAMMA, MAX_SEED
from twofold.rules.size import STANDARD, Size

SizeLike = int | str | tuple[int, int]
BoardLike = Board | str | NDArray[Any] | Sequence[Sequence[int]]
BoardsLike = BoardLike | Sequence[BoardLike]

SEEDS = MAX_SEED + 1
# Each episode's seed is the last one's plus this. It is odd, so that no seed comes round again,
# and near the golden section, so that runs from neighbouring seeds stay apart.
SEED_STRIDE = GOLDEN_GAMMA >> 11 | 1
_LARGEST_EXPONENT = 46  # Of a start board's sum, so that rewards and scores stay exact.


def read_size_and_starts(
    size: SizeLike | None, start: BoardsLike | None
) -> tuple[Size, list[Board]]:
    """The size is `5`, `"2x4"` or `(2, 4)`; if None, that of the start boards, or else 4x4."""
    starts = [] if start is None else _read_boards(start)
    if size is None:
        chosen = starts[0].size if starts else STANDARD
    else:
        sides = size if isinstance(size, tuple | list) else [size]
        chosen = Size.parse("x".join(map(str, sides)))
    return chosen, [_playable(board, chosen) for board in starts]


def read_options(options: dict[str, Any] | None, size: Size, *others: str) -> list[Board]:
    """The boards of `reset`'s option "board". An option that is not known is refused."""
    known = ("board", *others)
    for name in options or ():
        if name not in known:
            raise InvalidError(
                f"{quoted(name)} is not an option of reset: use {' or '.join(known)}"
            )
    return read_size_and_starts(size, (options or {}).get("board"))[1]


def observation_space(size: Size) -> spaces.Space[NDArray[np.uint8]]:
    """Exponents, 0 for empty. A board of n cells cannot make a tile past 2^(n + 1)."""
    return spaces.Box(0, size.cells + 1, tuple(size), np.uint8)


def game_seed(seed: int) -> int:
    """Gymnasium's seeds have no upper limit, and a game's have."""
    if operator.index(seed) < 0:
        raise InvalidError(f"{quoted(seed)} is not a seed: use a whole number, 0 or more")
    return int(seed) % SEEDS


def _read_boards(given: Any) -> list[Board]:
    """One board, or a list or array of them."""
    is_list = _has_items(given) and not _is_grid(given)
    return [_read_board(each) for each in (given if is_list else [given])]


def _read_board(given: Any) -> Board:
    if isinstance(given, Board | str):
        return Board.parse(given) if isinstance(given, str) else given
    if not _is_grid(given):
        raise InvalidError(
            f"{quoted(given)} is not a board: use a Board, its text or an observation"
        )
    rows = [[int(cell) for cell in row] for row in given]
    cells = {cell for row in rows for cell in row}
    are_exponents = min(cells) >= 0 and max(cells) <= _LARGEST_EXPONENT
    if getattr(given, "dtype", None) != np.uint8 and are_exponents and cells <= TILES:
        raise InvalidError(
            f"the numbers of {quoted(rows)} could be tiles or exponents: for tiles, use"
            " Board.from_rows; for exponents, a uint8 array"
        )
    if are_exponents:
        rows = [[1 << cell if cell else 0 for cell in row] for row in rows]
    return Board.from_rows(rows)


def _has_items(given: Any) -> bool:
    if isinstance(given, np.ndarray):
        return given.ndim > 0 and len(given) > 0
    return isinstance(given, list | tuple) and len(given) > 0


def _is_grid(given: Any) -> bool:
    """Whether it is rows of whole numbers."""
    return _has_items(given) and all(
        _has_items(row) and all(isinstance(cell, int | np.integer) for cell in row) for row in given
    )


def _playable(board: Board, size: Size) -> Board:
    if board.size != size:
        raise InvalidError(f"the start board {board} is {board.size}, not {size}")
    if not board.can_slide():
        raise InvalidError(f"the start board {board} has no legal move")
    # Play cannot carry a smaller sum past this one, so observations stay in their space.
    if sum(board.cells) >= 2 ** (limit := min(size.cells + 2, _LARGEST_EXPONENT)):
        raise InvalidError(f"the tiles of the start board {board} add up to 2^{limit} or more")
    return board
