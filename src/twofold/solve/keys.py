"""A board as one integer, its key: four bits for each free cell, in three pieces of 16 bits.

No symmetry takes a cell out of its piece. On 2x5:

    H B M B H      H  the head, bits 0 to 15
    H B M B H      B  the body, bits 16 to 31      M  the middle, bits 32 to 47

A cell's symbol is its exponent, or for a wall, one more than the top tile's.
"""

import itertools

import numpy as np
from numpy.typing import NDArray

from twofold.rules.board import Board
from twofold.rules.errors import IllegalError
from twofold.solve.problem import Problem

Keys = NDArray[np.int64]

HEAD, BODY, MIDDLE = range(3)
PIECES = 3
PIECE_CELLS = 4
SYMBOL_BITS = 4
SYMBOL_MASK = 2**SYMBOL_BITS - 1
PIECE_BITS = PIECE_CELLS * SYMBOL_BITS
PIECE_MASK = 2**PIECE_BITS - 1
KEY_BITS = PIECES * PIECE_BITS
KEY_MASK = 2**KEY_BITS - 1


class KeyLayout:
    """Where each cell of a problem lies in a key."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.wall = problem.top_tile.bit_length()
        self.symmetries = problem.symmetries
        if any(len(orbit) > PIECE_CELLS for orbit in self._orbits()):
            self.symmetries = self.symmetries[:4]  # The flips alone; this costs only space.
        self.pieces: list[list[int]] = [[] for _ in range(PIECES)]
        for orbit in sorted(self._orbits(), key=len, reverse=True):
            next(p for p in self.pieces if len(p) + len(orbit) <= PIECE_CELLS).extend(orbit)
        self.shifts = {
            cell: PIECE_BITS * number + SYMBOL_BITS * place
            for number, piece in enumerate(self.pieces)
            for place, cell in enumerate(piece)
        }

    def _orbits(self) -> list[tuple[int, ...]]:
        free = self.problem.free_cells
        orbits = ({symmetry[cell] for symmetry in self.symmetries} for cell in free)
        return list(dict.fromkeys(tuple(c for c in free if c in orbit) for orbit in orbits))

    def fillings(self, piece: int) -> NDArray[np.int64]:
        """Every way to fill a piece: a row for each, with a symbol for each of its cells."""
        symbols = (range(self.wall + (c in self.problem.wall_room)) for c in self.pieces[piece])
        return np.array(list(itertools.product(*symbols)), np.int64)

    def key_and_total(self, board: Board) -> tuple[int, int]:
        """A board's key, and its tile sum without the walls."""
        problem = self.problem
        if board.size != problem.size:
            raise IllegalError(f"this table is for {problem.size} boards, not {board.size}")
        key = total = 0
        for cell, tile in enumerate(board.cells):
            if cell in problem.walls:
                if not tile:
                    raise IllegalError(f"this table needs a wall in cell {cell}")
            elif tile > problem.top_tile:
                if not problem.is_wall(cell, tile):
                    raise self.too_large()
                key |= self.wall << self.shifts[cell]
            elif tile:
                key |= tile.bit_length() - 1 << self.shifts[cell]
                total += tile
        if total > problem.top_total:
            raise self.too_large()
        return key, total

    def board_of(self, key: int) -> Board:
        """For a problem with no walls."""
        exponents = (key >> self.shifts[cell] & SYMBOL_MASK for cell in sorted(self.shifts))
        return Board((1 << e if e else 0 for e in exponents), self.problem.size)

    def too_large(self) -> IllegalError:
        return IllegalError(
            f"play cannot reach this board: the {self.problem.size} table ends at the tile"
            f" {self.problem.top_tile}, and this board holds or may make a larger one"
        )


def piece_codes(fillings: NDArray[np.int64]) -> NDArray[np.int64]:
    """The 16 bits that each filling of a piece has in a key."""
    return fillings @ (1 << SYMBOL_BITS * np.arange(fillings.shape[1]))
