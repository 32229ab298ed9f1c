"""A formation says where the large tiles belong on a 4x4 board, in any turn or flip."""

import string
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.bitboard import count_bits
from twofold.engine.jit import inline
from twofold.engine.packed import Packed, exponent_at, values_on
from twofold.rules.board import TILES
from twofold.rules.errors import InvalidError, quoted
from twofold.rules.size import STANDARD, Size

MAX_DISORDER = 6
CELL_DIGITS = string.digits + string.ascii_lowercase  # One for each cell, row by row.


def symmetric_cells(cells: str, size: Size = STANDARD) -> list[list[int]]:
    """Where the board's symmetries take some cells: eight on a square board, and otherwise four."""
    digits, (rows, columns) = CELL_DIGITS[: size.cells], size
    if not cells or len(set(cells) & set(digits)) != len(cells):
        raise InvalidError(
            f"{quoted(cells)} is not a list of different cells of a {size} board, 0 to {digits[-1]}"
        )
    places, images = [divmod(digits.index(cell), columns) for cell in cells], []
    for _ in range(4):
        places, rows, columns = [(column, rows - 1 - row) for row, column in places], columns, rows
        if (rows, columns) == size:
            images.append([row * columns + column for row, column in places])
        if (columns, rows) == size:
            images.append([column * rows + row for row, column in places])
    return images


class Placements(NamedTuple):
    """A formation as compiled code reads it."""

    cells: NDArray[np.int64]  # A row for each way in which it can lie on the board.
    least_tile: int
    ordered: int


@dataclass(frozen=True)
class PreferredFormation:
    """The largest values belong in `cells`, as many of them as there are cells."""

    cells: str  # A hex digit for each, numbered row by row. Spaces part several orders of them.
    least_tile: int  # Smaller tiles merge soon enough, wherever they lie.
    ordered: int = 0  # So many of them belong in the first cells in order, the largest first.

    def __post_init__(self) -> None:
        orders = self.cells.split(" ")
        if len({len(symmetric_cells(order)[0]) for order in orders}) > 1:
            raise InvalidError(f"each order in {quoted(self.cells)} needs as many cells")
        if self.least_tile not in TILES - {0} or self.least_tile > 2**17:
            raise InvalidError(f"{quoted(self.least_tile)} is not a tile of a 4x4 game")
        if self.ordered not in range(len(orders[0]) + 1):
            raise InvalidError(f"ordered is a number of the cells, not {quoted(self.ordered)}")

    def placements(self) -> Placements:
        distinct = {
            (frozenset(cells), *cells[: self.ordered]): cells
            for order in self.cells.split()
            for cells in symmetric_cells(order)
        }
        return Placements(np.array([*distinct.values()]), self.least_tile, int(self.ordered))


CORNER = PreferredFormation("0", 128)
EDGE = PreferredFormation("0123", 2048)
# In each of these orders the tiles fall along both rows, and from the first row to the second.
BLOCK = PreferredFormation("012456 014256 014526 041256 041526", 256, ordered=5)
FORMATIONS = {"corner": CORNER, "edge": EDGE, "block": BLOCK}


@inline
def large_values(formation: Placements, board: Packed) -> int:
    """A bit for each value on the board that is large enough to have a place."""
    return values_on(board) & -formation.least_tile


@inline
def disorder(formation: Placements, board: Packed) -> int:
    """How many of the largest values are out of place, however the formation is turned.

    A value counts once if no tile that has it is in the formation, and once if it is ordered and
    its own cell lacks it.
    """
    large = large_values(formation, board)
    for _ in range(count_bits(large) - formation.cells.shape[1]):
        large &= large - 1
    least, values = MAX_DISORDER, count_bits(large)
    for placement in range(len(formation.cells)):
        cells, outside, misplaced = (
            formation.cells[placement],
            large,
            min(values, formation.ordered),
        )
        for place in range(len(cells)):
            exponent = exponent_at(board, cells[place])
            outside &= ~(1 << exponent)
            if place < formation.ordered and large >> exponent & 1:
                misplaced -= count_bits(large >> exponent) == place + 1
        least = min(least, count_bits(outside) + misplaced)
        if not least:
            break
    return least
