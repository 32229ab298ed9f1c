"""The rules for a packed board: 4x4 in two words, whose rows slide by a table.

top     byte 0 1 2 3      bottom  byte 0 1 2 3     row 2
             4 5 6 7                   4 5 6 7     row 3
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.bitboard import (
    EACH_BYTE,
    HIGH_BITS,
    Bitboard,
    Boards,
    Rules,
    count_bits,
    count_tiles,
    exponent_bytes,
    marks_from,
)
from twofold.engine.grid import GridRules, slide_line
from twofold.engine.jit import compiled_methods, inline, lean_kernel
from twofold.engine.rng import drawn_choice, drawn_exponent
from twofold.rules.board import Board, has_possible_sum
from twofold.rules.size import STANDARD, Size
from twofold.rules.spawn import FOURS

Packed = Bitboard
SlideTable = NDArray[np.uint32]

EXPONENTS = 18  # Empty, and 2 to 131072.
ROWS = EXPONENTS**4
LARGEST_SUM = STANDARD.largest_sum
TO_HEAD, TO_TAIL = 0, 1

_EVEN_BYTES = uint64(0x00FF_00FF_00FF_00FF)
_EVEN_PAIRS = uint64(0x0000_FFFF_0000_FFFF)
_LOW_ROW = uint64(0xFFFF_FFFF)


def fits(board: Board) -> bool:
    """Whether this board, and every board that play can make from it, can be packed."""
    return board.size == STANDARD and has_possible_sum(board)


def pack(board: Board) -> Packed:
    return tuple(np.frombuffer(exponent_bytes(board), "<u8"))


def unpack(board: Packed) -> Board:
    exponents = b"".join(int(word).to_bytes(8, "little") for word in board)
    return Board(1 << exponent if exponent else 0 for exponent in exponents)


@functools.cache
def slide_table() -> SlideTable:
    """`[row index, TO_HEAD or TO_TAIL]` gives the four bytes of the slid row."""
    table = np.empty((ROWS, 2), np.uint32)
    _fill_slide_table(table)
    return table


@lean_kernel
def _fill_slide_table(table: SlideTable) -> None:
    for index in range(ROWS):
        for end in (TO_HEAD, TO_TAIL):
            table[index, end] = slide_line(row_at(index), 4, end == TO_TAIL)


@inline
def row_at(index: int) -> uint64:
    """The four bytes of the row that has this index."""
    row = uint64(0)
    for cell in range(4):
        row |= uint64(index % EXPONENTS) << uint64(8 * cell)
        index //= EXPONENTS
    return row


@inline
def row_indexes(word: uint64) -> Packed:
    """Each of a word's two rows as a number in base 18.

    a b c d  ->  a + 18b, c + 18d  ->  a + 18b + 324(c + 18d)
    """
    pairs = (word & _EVEN_BYTES) + ((word >> uint64(8)) & _EVEN_BYTES) * uint64(EXPONENTS)
    rows = (pairs & _EVEN_PAIRS) + ((pairs >> uint64(16)) & _EVEN_PAIRS) * uint64(EXPONENTS**2)
    return rows & _LOW_ROW, rows >> uint64(32)


@inline
def _transpose_blocks(word: uint64) -> uint64:
    """Swap b with e and d with g, which lie three bytes apart.

    a b c d  ->  a e c g
    e f g h      b f d h
    """
    differing = (word ^ (word >> uint64(24))) & uint64(0xFF00_FF00)
    return word ^ differing ^ (differing << uint64(24))


@inline
def transpose(board: Packed) -> Packed:
    """Transpose each 2x2 block, then swap the blocks B and C.

    A B  ->  A C
    C D      B D
    """
    top, bottom = _transpose_blocks(board[0]), _transpose_blocks(board[1])
    differing = ((top >> uint64(16)) ^ bottom) & _EVEN_PAIRS
    return top ^ (differing << uint64(16)), bottom ^ differing


@inline
def slide_rows(table: SlideTable, board: Packed, end: int) -> Packed:
    first, second = row_indexes(board[0])
    third, fourth = row_indexes(board[1])
    return (
        uint64(table[first, end]) | uint64(table[second, end]) << uint64(32),
        uint64(table[third, end]) | uint64(table[fourth, end]) << uint64(32),
    )


@inline
def exponent_at(board: Packed, cell: int) -> int:
    word = board[0] if cell < 8 else board[1]
    return int(np.int64((word >> uint64(8 * (cell & 7))) & uint64(0xFF)))


@inline
def place(board: Packed, cell: int, exponent: int) -> Packed:
    """The board with a tile in a cell that was empty."""
    tile = uint64(exponent) << uint64(8 * (cell & 7))
    return (board[0] | tile, board[1]) if cell < 8 else (board[0], board[1] | tile)


@inline
def _empty_marks(word: uint64) -> uint64:
    return marks_from(word, 1) ^ EACH_BYTE


@inline
def values_on(board: Packed) -> int:
    """A bit for each exponent that the board has."""
    values = 0
    for cell in range(16):
        values |= 1 << exponent_at(board, cell)
    return values


@inline
def cells_from(board: Packed, exponent: int) -> int:
    """A bit for each cell with at least this exponent."""
    top, bottom = marks_from(board[0], exponent), marks_from(board[1], exponent)
    gather = uint64(0x0102_0408_1020_4080)  # The product has each byte's low bit in its top byte.
    return int(np.int64(top * gather >> uint64(56) | bottom * gather >> uint64(56) << uint64(8)))


@inline
def spawn(board: Packed, bits: uint64, fours: float) -> Packed:
    """The board with the tile that a draw makes, as `twofold.rules.spawn` would place it."""
    to_skip = drawn_choice(bits, 16 - count_tiles(board))
    # Running totals: byte i counts the empty cells up to cell i.
    top = _empty_marks(board[0]) * EACH_BYTE
    bottom = (_empty_marks(board[1]) + (top >> uint64(56))) * EACH_BYTE
    # The cell's number is how many of those totals are at most `to_skip`.
    limit = HIGH_BITS + uint64(to_skip) * EACH_BYTE
    cell = count_bits((limit - top) & HIGH_BITS) + count_bits((limit - bottom) & HIGH_BITS)
    return place(board, int(np.int64(cell)), drawn_exponent(bits, fours))


@compiled_methods
class PackedRules(NamedTuple):
    """The `Rules` for packed boards."""

    slides: SlideTable
    fours: float = FOURS
    rows: int = 4
    columns: int = 4
    cells: int = 16

    def exponent_at(self, board: Packed, cell: int) -> int:
        return exponent_at(board, cell)

    def count_empty(self, board: Packed) -> int:
        return 16 - count_tiles(board)

    def place(self, board: Packed, cell: int, exponent: int) -> Packed:
        return place(board, cell, exponent)

    def afterstates(self, board: Packed) -> tuple[Packed, Packed, Packed, Packed]:
        columns = transpose(board)
        return (
            transpose(slide_rows(self.slides, columns, TO_HEAD)),
            transpose(slide_rows(self.slides, columns, TO_TAIL)),
            slide_rows(self.slides, board, TO_HEAD),
            slide_rows(self.slides, board, TO_TAIL),
        )

    def spawn(self, board: Packed, bits: uint64) -> Packed:
        return spawn(board, bits, self.fours)

    def load(self, boards: Boards, row: int) -> Packed:
        return boards[row, 0], boards[row, 1]

    def encode(self, board: Board) -> Packed:
        return pack(board)

    def decode(self, board: Packed) -> Board:
        return unpack(board)


def rules_for(size: Size, is_packed: bool, fours: float = FOURS) -> Rules:
    if is_packed:
        return PackedRules(slide_table(), float(fours))
    return GridRules(*size, size.cells, float(fours))
