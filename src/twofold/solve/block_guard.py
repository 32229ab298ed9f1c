"""What the champion knows of the order of its block. To a book, all walls are alike.

A spawn can leave no move but one that shifts a large tile. That seldom loses at once. But the tile
is still out of place when the board is next crowded, which lies beyond the network's horizon.
"""

import numpy as np

from twofold.data import read_data
from twofold.engine.bitboard import count_bits
from twofold.engine.formation import BLOCK, PreferredFormation, disorder, large_values
from twofold.engine.jit import inline
from twofold.engine.packed import Packed, exponent_at
from twofold.solve.book_probe import NO_BOOK, TURNS, Books, stored_chance, turns_of

UNGUARDED, IN_ORDER, OUT_OF_ORDER = range(3)

_DATA = read_data("champion")
_BREAK_COST, _DISORDER_COST = _DATA["breakCost"], _DATA["disorderCost"]
# With fewer large tiles the order is soon mended. With more, the books shift them on purpose.
_FEWEST_TILES, _MOST_TILES = _DATA["guardedTiles"]
_BLOCK = BLOCK.placements()
_HOME = np.array(_DATA["wallCells"])  # Four walls have the first four.
# Of the largest walls. The next is new, and may be a move away from its cell.
_ORDERED = _DATA["orderedWalls"]
_ORDERS = PreferredFormation(
    " ".join(each[:_ORDERED] for each in BLOCK.cells.split()), BLOCK.least_tile, _ORDERED
).placements()
# Each is a number of walls, a cell for the least of them, and one for a wall of twice its size,
# on which a book's target can merge with them in turn. Beside four, the second may lie anywhere.
_MERGES = np.array(_DATA["merges"])
_ANYWHERE = -1
# Beside larger walls the network is so weak that a book is better, even if its merge may fail.
_LARGEST_CHECKED = _DATA["largestCheckedExponent"]


@inline
def guard_for(books: Books, board: Packed) -> int:
    if not len(books.facts_of):
        return UNGUARDED
    if not _FEWEST_TILES <= count_bits(large_values(_BLOCK, board)) <= _MOST_TILES:
        return UNGUARDED
    return OUT_OF_ORDER if disorder(_BLOCK, board) else IN_ORDER


@inline
def kept_by(guard: int, afterstate: Packed) -> float:
    """The share of its chance that an afterstate keeps, if it came from a board with this guard."""
    if guard == IN_ORDER:
        return float(1 - _BREAK_COST if disorder(_BLOCK, afterstate) else 1)
    if guard == OUT_OF_ORDER:
        return float(1 - _DISORDER_COST * disorder(_ORDERS, afterstate))
    return 1.0


@inline
def playable_turns(books: Books, book: int, board: Packed) -> int:
    """As `turns_of`, but none if the book would make its target out of reach of its twin."""
    if book == NO_BOOK:
        return 0
    turns = turns_of(books, book, board)
    for turn in range(TURNS):
        if turns >> turn & 1 and _cannot_merge(books, book, board, turn):
            return 0
    return turns


@inline
def playable_chance(books: Books, book: int, afterstate: Packed) -> float:
    """The stored chance of an afterstate that belongs to this book, or to none; or else 0."""
    turns = playable_turns(books, book, afterstate)
    return stored_chance(books, book, afterstate, turns) if turns else 0.0


@inline
def _cannot_merge(books: Books, book: int, board: Packed, turn: int) -> bool:
    """Only walls that are at home are judged: a book that shifts them brings them back."""
    facts, cells = books.facts_of[book], books.cells[turn]
    least, values = 255, 0
    for place in range(facts["walls"]):
        exponent = exponent_at(board, cells[_HOME[place]])
        least, values = min(least, exponent), values | 1 << exponent
    if not facts["target"] <= least <= _LARGEST_CHECKED:
        return False
    for merge in range(len(_MERGES)):
        walls, first, second = _MERGES[merge, 0], _MERGES[merge, 1], _MERGES[merge, 2]
        if walls == facts["walls"] and exponent_at(board, cells[first]) == least:
            is_last = second == _ANYWHERE or not values >> least + 1 & 1
            if is_last or exponent_at(board, cells[second]) == least + 1:
                return False
    return True
