"""Numbering the ways to fill some cells with small tiles of a given sum, in dictionary order.

A board's filling is what its skeleton leaves out, read cell by cell, so skeletons with as many
free cells share one numbering. Tile sums are even; the tables are indexed by their halves.
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.solve.endgame.nibbles import ROW, SMALL

MOST_CELLS = 8
HALVES = 64
_HALF_OF = [1 << symbol >> 1 for symbol in range(SMALL)]
# A row's small tiles, first to last, are the digits 1 to 6 of its code.
_CODES = sum(SMALL**cells for cells in range(5))
_ROW = np.dtype([("code", "u2"), ("cells", "u1"), ("half", "u1")])


class Numbering(NamedTuple):
    rows: NDArray[np.void]  # [row]: its free cells, and what fills them.
    # [cells, half, code]: how many fillings come before the first one that opens with this row.
    before: NDArray[np.int32]


@functools.cache
def filling_counts() -> NDArray[np.int64]:
    """`[cells, half]`: how many fillings there are."""
    counts = np.zeros((MOST_CELLS + 1, HALVES), np.int64)
    counts[0, 0] = 1
    for cells in range(1, MOST_CELLS + 1):
        for half in _HALF_OF:
            counts[cells, half:] += counts[cells - 1, : HALVES - half]
    return counts


@functools.cache
def numbering() -> Numbering:
    rows = np.zeros(ROW + 1, _ROW)
    for shift in (12, 8, 4, 0):
        symbols = np.arange(ROW + 1) >> shift & 15
        free = symbols < SMALL
        rows["code"][free] = SMALL * rows["code"][free] + symbols[free] + 1
        rows["cells"][free] += 1
        rows["half"][free] += np.array(_HALF_OF, np.uint8)[symbols[free]]

    before = np.zeros((MOST_CELLS + 1, HALVES, _CODES), np.int32)
    for cells in range(1, MOST_CELLS + 1):
        earlier = np.zeros(HALVES, np.int64)  # Fillings that open with a lesser symbol.
        for symbol, half in enumerate(_HALF_OF):
            rest = before[cells - 1, : HALVES - half, : _CODES // SMALL]
            before[cells, half:, symbol + 1 :: SMALL] = earlier[half:, None] + rest
            earlier[half:] += filling_counts()[cells - 1, : HALVES - half]
    return Numbering(rows, before)


def fillings(cells: int, half: int) -> NDArray[np.int64]:
    """Each filling in order, with four bits for each free cell."""
    if not cells:
        return np.zeros(0 if half else 1, np.int64)
    return np.concatenate(
        [
            _shorter_fillings(cells - 1, half - first) << 4 | symbol
            for symbol, first in enumerate(_HALF_OF)
            if first <= half
        ]
    )


_shorter_fillings = functools.cache(fillings)


@inline
def filling_half(numbering: Numbering, board: int) -> int:
    half = 0
    for shift in range(0, 64, 16):
        half += numbering.rows[board >> shift & ROW]["half"]
    return half


@inline
def filling_number(numbering: Numbering, board: int) -> int:
    """For a filling within `MOST_CELLS` and `HALVES`. Each row adds its part, from the last up."""
    cells = half = np.uint64(0)
    number = 0
    for shift in range(48, -16, -16):
        row = numbering.rows[board >> shift & ROW]
        cells += row["cells"]
        half += row["half"]
        number += numbering.before[cells, half, row["code"]]
    return number
