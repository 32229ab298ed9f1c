"""A book: the few afterstates of a table that best play really meets, with their values.

A board's *key* has four bits for each cell, with cell 0 highest: its exponent, or 15 for a tile
as large as the target. So the walls have no values, and one book serves any large tiles.
"""

import itertools
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.rules.board import Board
from twofold.rules.direction import Direction
from twofold.rules.size import Size
from twofold.rules.spawn import FOURS
from twofold.solve.problem import symmetries_of

WALL = 15
# The code of a value of 0. With 12 bits, so many moves tie that a hard book loses 4% of its wins.
LOST = 4 * (2**12 - 1)

BookKeys = NDArray[np.uint64]
Codes = NDArray[np.uint16]


class Contents(NamedTuple):
    """What a book is about."""

    name: str
    rows: int
    columns: int
    target: int  # 0 if the values are points still to come.
    scale: float  # The value of code 0.
    walls: int  # How many tiles are as large as the target, until it is made.
    least_wall: int
    held: int  # The sum of the tiles that every board must have, each a different one.
    arrangements: list[int]  # Where the table's walls may lie, with a bit for each cell.
    symmetries: list[list[int]]  # Of these images of a board, only the least key is stored.
    value: float  # The usual value of the boards that it starts from,
    end_value: float = 1.0  # and of those on which it makes the target.
    fours: float = FOURS  # The chance of a 4 that it was solved for.


def codes_of(shares: NDArray[np.float64]) -> Codes:
    """A code is the square root of the risk, so its steps are finest near a certain win."""
    return np.asarray(np.sqrt(1 - shares.clip(0, 1)) * LOST + 0.5).astype(np.uint16)


def shares_of(codes: Codes) -> NDArray[np.float64]:
    return 1 - (codes / LOST) ** 2


def keys_of(exponents: NDArray[np.int64], contents: Contents) -> BookKeys:
    """From a row of exponents for each board."""
    least_wall = contents.target.bit_length() - 1 if contents.target else WALL
    symbols = np.where(exponents >= least_wall, WALL, exponents).astype(np.uint64)
    images = [symbols @ (16 ** (15 - np.array(cells, np.uint64))) for cells in contents.symmetries]
    return np.asarray(np.min(images, axis=0))


@dataclass(frozen=True, eq=False)
class Book:
    contents: Contents
    keys: BookKeys  # In rising order.
    codes: Codes

    def values(self, board: Board) -> dict[Direction, float] | None:
        """Each legal move's value, or None unless the book knows them all.

        The formation may lie in any turn or flip. A move that breaks it has 0.
        """
        if not covers(self.contents, board):
            return None
        slides = {move: board.slide(move) for move in board.legal_moves()}
        answers = []
        for turn in symmetries_of(board.size):
            back = np.argsort(turn.cells).tolist()
            if self._is_arranged([board.cells[cell] for cell in back]):
                turned = ([slide.board.cells[cell] for cell in back] for slide in slides.values())
                answers.append([*map(self._value, turned)])
        known = [values for values in answers if values and not np.isnan(values).any()]
        if not known:
            return None
        points = [0 if self.contents.target else slide.points for slide in slides.values()]
        return dict(zip(slides, np.add(points, max(known, key=max)).tolist(), strict=True))

    def _is_arranged(self, tiles: list[int]) -> bool:
        is_wall = (0 < self.contents.target <= tile for tile in tiles)
        walls = sum(itertools.compress((1 << cell for cell in range(len(tiles))), is_wall))
        return walls in self.contents.arrangements

    def _value(self, tiles: list[int]) -> float:
        key = keys_of(np.array([[(tile >> 1).bit_length() for tile in tiles]]), self.contents)
        place = self.keys.searchsorted(key).clip(max=len(self.keys) - 1)
        if self.keys[place] == key:
            return self.contents.scale * float(shares_of(self.codes[place])[0])
        is_in_play = sum(0 < self.contents.target <= tile for tile in tiles) == self.contents.walls
        return 0.0 if is_in_play and not self._is_arranged(tiles) else np.nan


def covers(contents: Contents, board: Board) -> bool:
    """Whether the board has the book's size and large tiles, wherever they lie."""
    walls = [tile for tile in board.cells if tile >= (contents.target or 2**WALL)]
    return (
        board.size == Size(contents.rows, contents.columns)
        and len(set(walls)) == len(walls) == contents.walls
        and all(wall >= contents.least_wall for wall in walls)
        and sum(set(board.cells)) & contents.held == contents.held
    )
