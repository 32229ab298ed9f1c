"""A board as one integer, its key: four bits for each free cell, in four pieces of 16 bits.

A cell's *symbol* is its exponent, or for a wall, one more than the top tile's. No symmetry takes
a cell out of its piece. On 2x5, where piece 1 is not needed:

    0 3 2 3 0
    0 3 2 3 0

A board's *tally* is a second integer. Like the key, it is the sum of a term for each cell:

    bits 32 and up    24 to 31          16 to 23            0 to 15
    the tile sum      targets made      cells not allowed   the cells that hold walls
"""

import functools
import itertools

import numpy as np
from numpy.typing import NDArray

from twofold.engine.packed import EXPONENTS
from twofold.rules.errors import IllegalError
from twofold.solve.bitmaps import Integers
from twofold.solve.problem import Problem

Keys = NDArray[np.int64]

PIECES = PIECE_CELLS = SYMBOL_BITS = 4
PIECE_BITS = PIECE_CELLS * SYMBOL_BITS
CODES = 2**PIECE_BITS
WALL = 15  # In place of an exponent.

WALLS, BARRED, WON = 0xFFFF, 0xFF << 16, 0xFF << 24
ONE_BARRED, ONE_WON, SUM_SHIFT = 1 << 16, 1 << 24, 32


class KeyLayout:
    """Where each cell of a problem lies in a key, and each tile's term in the key and tally."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.wall = problem.top_tile.bit_length()
        self.symmetries = problem.symmetries
        if any(len(cells) > PIECE_CELLS for cells in self._inseparable()):
            self.symmetries = [s for s in self.symmetries if abs(s[1] - s[0]) == 1]  # The flips.
        pieces: list[list[int]] = [[] for _ in range(PIECES)]
        for cells in sorted(self._inseparable(), key=len, reverse=True):
            min(pieces, key=lambda piece: len(piece) + len(cells) > PIECE_CELLS).extend(cells)
        # Stored tables depend on these orders: ranks on that of the pieces, and the last bit of
        # each value on that in which the spawns are added.
        self.pieces, self.spawn_order = [pieces[0], *pieces[:0:-1]], [*itertools.chain(*pieces)]
        self.shifts = {
            cell: PIECE_BITS * number + SYMBOL_BITS * place
            for number, piece in enumerate(self.pieces)
            for place, cell in enumerate(piece)
        }
        self.terms = np.zeros((problem.size.cells, WALL + 1, 2), np.int64)  # [cell, exponent]
        for cell, terms in enumerate(self.terms):
            if cell in self.shifts:
                terms[:, 0] = np.array([*range(WALL), self.wall]) << self.shifts[cell]
            terms[:, 1] = [self._tally(cell, exponent) for exponent in range(WALL + 1)]
        self.arranged = np.full(WALLS + 1, not problem.formation)  # May the walls lie so?
        self.arranged[[*problem.formation.arrangements] if problem.formation else []] = True
        self.wall_count = int(self.arranged.argmax()).bit_count()  # Of a formation.

    @functools.cached_property
    def board_terms(self) -> Integers:
        """As `terms`, for a packed board, on which only its size and its cell tell a wall."""
        terms = np.zeros((16, EXPONENTS, 2), np.int64)
        for cell, exponent in np.ndindex(self.problem.size.cells, EXPONENTS):
            is_wall = self.problem.is_wall(cell, 1 << exponent & ~1)
            terms[cell, exponent] = self.terms[cell, WALL if is_wall else min(exponent, WALL - 1)]
        return terms

    def _inseparable(self) -> list[tuple[int, ...]]:
        """Cells that share a piece: mirror images, or else a column in which walls slide."""
        problem, free = self.problem, self.problem.free_cells
        sets = [{symmetry[cell] for symmetry in self.symmetries} for cell in free]
        if problem.formation and len(self.symmetries) == 1:
            room, columns = problem.wall_room, problem.size.columns
            sets = [{c for c in room if (c - cell) % columns == 0} for cell in room]
            sets += [{cell} for cell in free if cell not in room]
        return list(dict.fromkeys(tuple(c for c in free if c in cells) for cells in sets))

    def _tally(self, cell: int, exponent: int) -> int:
        problem, tile = self.problem, 1 << exponent & ~1
        least, largest = problem.tile_range(cell)
        if exponent == WALL:
            return 1 << cell if cell in problem.walls | problem.wall_room else ONE_BARRED
        if cell in problem.walls:
            return ONE_BARRED
        if tile == problem.target and cell in (problem.goal_cells or problem.free_cells):
            return ONE_WON
        return tile << SUM_SHIFT if least <= tile <= largest else ONE_BARRED

    def fillings(self, piece: int) -> tuple[Integers, Integers]:
        """Every allowed way to fill a piece, as a row of symbols; and the tally of each."""
        cells = self.pieces[piece]
        choices = []
        for cell in cells:
            least, largest = self.problem.tile_range(cell)
            tiles = range(max(least.bit_length() - 1, 0), largest.bit_length())
            choices.append([*tiles, self.wall] if cell in self.problem.wall_room else tiles)
        symbols = np.array([*itertools.product(*choices)], np.int64)
        walls = (symbols == self.wall) @ (1 << np.array(cells, np.int64))
        totals = np.where(symbols == self.wall, 0, 1 << symbols & ~1).sum(axis=1)
        patterns = np.flatnonzero(self.arranged) & sum(1 << cell for cell in cells)
        kept = np.isin(walls, patterns) & (totals <= self.problem.top_total)
        return symbols[kept], (walls + (totals << SUM_SHIFT))[kept]

    def exponents(self, keys: Keys) -> Integers:
        """A row for each board, with each cell's exponent or WALL."""
        exponents = np.full((len(keys), self.problem.size.cells), WALL)
        for cell, shift in self.shifts.items():
            symbols = keys >> shift & 0xF
            exponents[:, cell] = np.where(symbols == self.wall, WALL, symbols)
        return exponents

    def keys_and_tallies(self, exponents: Integers) -> tuple[Keys, Integers]:
        both = np.zeros((len(exponents), 2), np.int64)
        for cell, terms in enumerate(self.terms):
            both += terms[exponents[:, cell]]
        return both[:, 0].copy(), both[:, 1]

    def entered(self, ends: Integers) -> tuple[Keys, Integers, NDArray[np.bool_]]:
        """From the exponents on which an earlier table made its target: keys, tile sums, and
        whether each is a board of this formation.

        A tile above the target is a wall here, and in a grown table so is one that equals it. If
        that makes too many, those on the cells that the drawing gives a tile have that tile's
        value, and so can merge.
        """
        exponents = np.where(ends >= self.wall - bool(self.problem.units), WALL, ends)
        home = self.problem.units.home.homes(0)[0] if self.problem.units else {}
        for cell in filter(home.get, home):
            is_wall = exponents == WALL
            is_spare = is_wall[:, cell] & (is_wall.sum(axis=1) > self.wall_count)
            exponents[is_spare, cell] = home[cell].bit_length() - 1
        keys, tallies = self.keys_and_tallies(exponents)
        fits = (tallies & (BARRED | WON) == 0) & self.arranged[tallies & WALLS]
        return keys, tallies >> SUM_SHIFT, fits

    def key_and_tally(self, exponents: list[int]) -> tuple[int, int]:
        key, tally = self.terms[range(len(exponents)), exponents].sum(axis=0).tolist()
        return key, tally

    def key_and_total(self, tiles: tuple[int, ...]) -> tuple[int, int]:
        """A board's key, and its tile sum without the walls."""
        problem, exponents = self.problem, []
        for cell, tile in enumerate(tiles):
            if problem.is_wall(cell, tile):
                exponents.append(WALL)
            elif cell in problem.walls:
                raise IllegalError(f"this table needs a wall in cell {cell}")
            elif tile > problem.top_tile:
                raise problem.too_large()
            else:
                exponents.append((tile >> 1).bit_length())
        key, tally = self.key_and_tally(exponents)
        problem.check_total(tally >> SUM_SHIFT)
        return key, tally >> SUM_SHIFT
