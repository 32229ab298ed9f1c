"""A 4x4 board in two 64-bit words, one byte a cell, each byte an exponent.

    top     byte 0 1 2 3      bottom  byte 0 1 2 3     row 2
                 4 5 6 7                   4 5 6 7     row 3

A byte, not a nibble, so that 32768 + 32768 is as ordinary as 2 + 2.
"""

import functools
import itertools

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import cache_for, inline
from twofold.engine.rng import drawn_choice, drawn_exponent
from twofold.home import replacing
from twofold.rules.board import Board
from twofold.rules.line import slide_line
from twofold.rules.size import STANDARD

Packed = tuple[np.uint64, np.uint64]
SlideTable = NDArray[np.uint32]

EXPONENTS = 18  # Empty, and 2 to 131072.
ROWS = EXPONENTS**4
# The sum of 4, 8, ... 131072. That board is lost, so play from a smaller sum never passes it.
LARGEST_SUM = 2**EXPONENTS - 4
TO_HEAD, TO_TAIL = 0, 1

_EXPONENT_OF = {0: 0} | {1 << exponent: exponent for exponent in range(1, EXPONENTS)}

U = np.uint64
_EVEN_BYTES = U(0x00FF_00FF_00FF_00FF)
_EVEN_PAIRS = U(0x0000_FFFF_0000_FFFF)
_LOW_ROW = U(0xFFFF_FFFF)
_EACH_BYTE = U(0x0101_0101_0101_0101)
_HIGH_BITS = U(0x8080_8080_8080_8080)


def fits(board: Board) -> bool:
    """Whether this board, and every board that play can make from it, can be packed."""
    return board.size == STANDARD and sum(board.cells) <= LARGEST_SUM


def pack(board: Board) -> Packed:
    exponents = bytes(map(_EXPONENT_OF.__getitem__, board.cells))
    return U(int.from_bytes(exponents[:8], "little")), U(int.from_bytes(exponents[8:], "little"))


def unpack(board: Packed) -> Board:
    exponents = b"".join(int(word).to_bytes(8, "little") for word in board)
    return Board(1 << exponent if exponent else 0 for exponent in exponents)


@functools.cache
def slide_table() -> SlideTable:
    """`[row index, TO_HEAD or TO_TAIL]` gives the row's four bytes after the Python rule."""
    folder = cache_for(__name__)
    if folder is None:
        return _build_slide_table()
    path = folder / "slides.npy"
    try:
        table: SlideTable = np.load(path)
    except (OSError, ValueError, EOFError):
        table = _build_slide_table()
        with replacing(path) as file:
            np.save(file, table)
    return table


def _build_slide_table() -> SlideTable:
    tiles = [0, *(1 << exponent for exponent in range(1, EXPONENTS))]
    slid = np.array([slide_line(row[::-1])[0] for row in itertools.product(tiles, repeat=4)])
    to_head = np.log2(slid.clip(1)).astype(np.uint8).reshape(*[EXPONENTS] * 4, 4)
    to_tail = to_head.transpose(3, 2, 1, 0, 4)[..., ::-1]
    both = np.ascontiguousarray(np.stack([to_head, to_tail], axis=4))
    return both.view("<u4").reshape(ROWS, 2).astype(np.uint32)


@inline
def row_indexes(word: np.uint64) -> Packed:
    """Each of a word's two rows as a number in base 18.

    a b c d  ->  a + 18b, c + 18d  ->  a + 18b + 324(c + 18d)
    """
    pairs = (word & _EVEN_BYTES) + ((word >> U(8)) & _EVEN_BYTES) * U(EXPONENTS)
    rows = (pairs & _EVEN_PAIRS) + ((pairs >> U(16)) & _EVEN_PAIRS) * U(EXPONENTS**2)
    return rows & _LOW_ROW, rows >> U(32)


@inline
def _transpose_blocks(word: np.uint64) -> np.uint64:
    """Swap b with e and d with g, which lie three bytes apart.

    a b c d  ->  a e c g
    e f g h      b f d h
    """
    differing = (word ^ (word >> U(24))) & U(0xFF00_FF00)
    return word ^ differing ^ (differing << U(24))


@inline
def transpose(board: Packed) -> Packed:
    """Transpose each 2x2 block, then swap the blocks B and C.

    A B  ->  A C
    C D      B D
    """
    top, bottom = _transpose_blocks(board[0]), _transpose_blocks(board[1])
    differing = ((top >> U(16)) ^ bottom) & _EVEN_PAIRS
    return top ^ (differing << U(16)), bottom ^ differing


@inline
def slide_rows(table: SlideTable, board: Packed, end: int) -> Packed:
    first, second = row_indexes(board[0])
    third, fourth = row_indexes(board[1])
    return (
        U(table[first, end]) | U(table[second, end]) << U(32),
        U(table[third, end]) | U(table[fourth, end]) << U(32),
    )


@inline
def afterstates(table: SlideTable, board: Packed) -> tuple[Packed, Packed, Packed, Packed]:
    """The board slid up, down, left and right. An illegal move gives the board itself."""
    columns = transpose(board)
    return (
        transpose(slide_rows(table, columns, TO_HEAD)),
        transpose(slide_rows(table, columns, TO_TAIL)),
        slide_rows(table, board, TO_HEAD),
        slide_rows(table, board, TO_TAIL),
    )


@inline
def same(one: Packed, other: Packed) -> bool:
    return bool(((one[0] ^ other[0]) | (one[1] ^ other[1])) == 0)


@inline
def exponent_at(board: Packed, cell: int) -> int:
    word = board[0] if cell < 8 else board[1]
    return int(np.int64((word >> U(8 * (cell & 7))) & U(0xFF)))


@inline
def place(board: Packed, cell: int, exponent: int) -> Packed:
    """The board with a tile in a cell that was empty."""
    tile = U(exponent) << U(8 * (cell & 7))
    return (board[0] | tile, board[1]) if cell < 8 else (board[0], board[1] | tile)


@inline
def _empty_marks(word: np.uint64) -> np.uint64:
    """1 in each byte that is 0. Only there does 0x80 - exponent keep its top bit."""
    return ((_HIGH_BITS - word) & _HIGH_BITS) >> U(7)


@inline
def count_empty(board: Packed) -> int:
    """Multiplying by 0x0101... adds all the bytes into the highest one."""
    marks = _empty_marks(board[0]) + _empty_marks(board[1])
    return int(np.int64((marks * _EACH_BYTE) >> U(56)))


@inline
def spawn(board: Packed, bits: np.uint64) -> Packed:
    """The board with the tile that a draw makes, as `twofold.rules.spawn` would place it."""
    to_skip = drawn_choice(bits, count_empty(board))
    # Running totals: byte i counts the empty cells up to cell i.
    top = _empty_marks(board[0]) * _EACH_BYTE
    bottom = (_empty_marks(board[1]) + (top >> U(56))) * _EACH_BYTE
    # The cell's number is how many of those totals are at most `to_skip`.
    limit = _HIGH_BITS + U(to_skip) * _EACH_BYTE
    before = (((limit - top) & _HIGH_BITS) >> U(7)) + (((limit - bottom) & _HIGH_BITS) >> U(7))
    return place(board, int(np.int64((before * _EACH_BYTE) >> U(56))), drawn_exponent(bits))


@inline
def tile_sum(board: Packed) -> int:
    total = 0
    for cell in range(16):
        total += (1 << exponent_at(board, cell)) & ~1
    return total
