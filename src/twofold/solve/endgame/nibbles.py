"""An endgame board in one signed word, four bits a cell, with the first cell lowest.

A cell is empty, an exponent up to 9, or a wall: a tile too large to merge before the goal. Only
bit operations are used on boards, because compiled code may assume that signed sums never wrap.
"""

import functools
import itertools

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline
from twofold.engine.packed import TO_HEAD, TO_TAIL
from twofold.rules.line import slide_line

ANCHOR, WALL = 9, 10  # The 512 that waits for its twin, and any larger tile.
SMALL = 6  # The symbols of a filling: empty, and 2 to 32. The others make up the skeleton.
ROW = 0xFFFF
SYMMETRIES = 8

RowSlides = NDArray[np.uint16]

_EACH_CELL = 0x1111_1111_1111_1111
_HAS_CELL_BEFORE = 0x1110_1110_1110_1110
_HAS_CELL_AFTER = 0x0111_0111_0111_0111
_EDGES = (0x1111, 0x1111 << 48, 0x0001_0001_0001_0001, 0x1000_1000_1000_1000)


def from_cells(cells: list[int]) -> int:
    word = sum(symbol << 4 * cell for cell, symbol in enumerate(cells))
    return word - (word >> 63 << 64)


def to_cells(board: int) -> list[int]:
    return [board >> 4 * cell & 15 for cell in range(16)]


@functools.cache
def row_slides() -> RowSlides:
    """`[TO_HEAD or TO_TAIL, row]` gives the row after the Python rule."""

    def slid(row: tuple[int, ...]) -> list[int]:
        # Walls pass for tiles of different values.
        exponents = (symbol + 1 + at if symbol == WALL else symbol for at, symbol in enumerate(row))
        line = slide_line(tuple(1 << exponent & ~1 for exponent in exponents))[0]
        return [min((tile | 1).bit_length() - 1, WALL) for tile in line]

    slides = np.zeros((2, ROW + 1), np.uint16)
    for row in itertools.product(range(WALL + 1), repeat=4):
        after = slid(row)
        slides[TO_HEAD, from_cells([*row])] = from_cells(after)
        slides[TO_TAIL, from_cells([*row[::-1]])] = from_cells(after[::-1])
    return slides


@inline
def _swap(board: int, lower: int, distance: int) -> int:
    """Exchange the bits of `lower` with those `distance` above them."""
    differing = (board ^ board >> distance) & lower
    return board ^ differing ^ differing << distance


@inline
def transpose(board: int) -> int:
    """Transpose each 2x2 block, then swap the blocks at top right and bottom left."""
    return _swap(_swap(board, 0x0000_F0F0_0000_F0F0, 12), 0xFF00_FF00, 24)


@inline
def image(board: int, symmetry: int) -> int:
    """Bit 0 of the symmetry mirrors the rows, bit 1 the columns, and bit 2 then transposes."""
    if symmetry & 1:
        board = _swap(_swap(board, 0x0F0F_0F0F_0F0F_0F0F, 4), 0x00FF_00FF_00FF_00FF, 8)
    if symmetry & 2:
        board = _swap(_swap(board, 0x0000_FFFF_0000_FFFF, 16), 0xFFFF_FFFF, 32)
    return transpose(board) if symmetry & 4 else board


@inline
def _slide_rows(slides: RowSlides, board: int, end: int) -> int:
    slid = 0
    for shift in range(0, 64, 16):
        slid |= int(np.int64(slides[end, board >> shift & ROW])) << shift
    return slid


@inline
def afterstates(slides: RowSlides, board: int) -> tuple[int, int, int, int]:
    """The board slid up, down, left and right. An illegal move gives the board itself."""
    columns = transpose(board)
    return (
        transpose(_slide_rows(slides, columns, TO_HEAD)),
        transpose(_slide_rows(slides, columns, TO_TAIL)),
        _slide_rows(slides, board, TO_HEAD),
        _slide_rows(slides, board, TO_TAIL),
    )


@inline
def _spread(marks: int) -> int:
    """0001 -> 1111, in each cell."""
    marks |= marks << 1
    return marks | marks << 2


@inline
def skeleton_of(board: int) -> int:
    """The board without its tiles under 64. The others are 011x or 1xxx."""
    return board & _spread((board >> 3 | board >> 2 & board >> 1) & _EACH_CELL)


@inline
def empty_marks(board: int) -> int:
    """1 in each cell that is empty."""
    board |= board >> 1
    return ~(board | board >> 2) & _EACH_CELL


@inline
def marks_of(board: int, symbol: int) -> int:
    """1 in each cell that holds the symbol."""
    everywhere = symbol | symbol << 4 | symbol << 8 | symbol << 12
    everywhere |= everywhere << 16
    return empty_marks(board ^ everywhere ^ everywhere << 32)


@inline
def has_neighbours(marks: int) -> bool:
    return bool((marks << 4 & _HAS_CELL_BEFORE | marks << 16) & marks)


@inline
def fills_an_edge(marks: int) -> bool:
    filled = False
    for edge in _EDGES:
        filled |= marks & edge == edge
    return filled


@inline
def is_afterstate(board: int) -> bool:
    """Whether it has room for a spawn, and a side towards which no tile has a gap before it."""
    empty = empty_marks(board)
    tiles = empty ^ _EACH_CELL
    in_rows = empty << 4 & _HAS_CELL_BEFORE & tiles and empty >> 4 & _HAS_CELL_AFTER & tiles
    return bool(empty) and not (in_rows and empty << 16 & tiles and empty >> 16 & tiles)
