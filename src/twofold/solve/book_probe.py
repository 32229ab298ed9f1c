"""Reading books from compiled code, on the engine's packed boards. A book is named by its index."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.bitboard import count_bits
from twofold.engine.jit import inline
from twofold.engine.packed import Packed, cells_from, exponent_at, values_on
from twofold.rules.errors import InvalidError
from twofold.rules.size import STANDARD
from twofold.solve.book import LOST, WALL, Book, BookKeys, Codes, Contents
from twofold.solve.problem import symmetries_of

NO_BOOK = -1
_CELLS, TURNS = 16, 8
_INTEGERS = ("first", "end", "target", "least_wall", "held", "walls")
_FACTS = np.dtype([*((name, "i8") for name in _INTEGERS), ("value", "f8"), ("end_value", "f8")])


class Books(NamedTuple):
    """Several formations' books, one after another."""

    facts_of: NDArray[np.void]  # [book]: where its entries lie, and its `Contents`
    keys: BookKeys
    codes: Codes
    turns: NDArray[np.uint8]  # [book, the cells with a wall]: a bit for each turn that fits
    cells: NDArray[np.uint8]  # [turn, a book's cell]: the board's cell


def precedence(contents: Contents) -> tuple[int, int, int]:
    """A board that suits several books belongs to the one whose target and walls are largest."""
    return -contents.target, -contents.least_wall, -contents.held


def joined(books: Sequence[Book]) -> Books:
    books = sorted(books, key=lambda book: precedence(book.contents))
    keys = np.concatenate([np.zeros(0, uint64), *(book.keys for book in books)])
    codes = np.concatenate([np.zeros(0, np.uint16), *(book.codes for book in books)])
    # Like mapped ones, so that both share compiled code.
    keys.flags.writeable = codes.flags.writeable = False
    return indexed([(book.contents, len(book.keys)) for book in books], keys, codes)


def indexed(headers: Sequence[tuple[Contents, int]], keys: BookKeys, codes: Codes) -> Books:
    """From each book's contents and number of entries, in order of precedence, and all entries."""
    cells = np.array([turn.cells for turn in symmetries_of(STANDARD)], np.uint8)
    facts_of, turns = np.zeros(len(headers), _FACTS), np.zeros((len(headers), 2**_CELLS), np.uint8)
    end = 0
    for place, (contents, entries) in enumerate(headers):
        first, end = end, end + entries
        if not contents.walls:
            raise InvalidError(f"{contents.name} is not a formation's book")
        exponents = (tile.bit_length() - 1 for tile in (contents.target, contents.least_wall))
        rest = contents.held, contents.walls, contents.value, contents.end_value
        facts_of[place] = first, end, *exponents, *rest
        for number, turn in enumerate(symmetries_of(STANDARD)):
            turns[place, [*map(turn.moved, contents.arrangements)]] |= 1 << number
    return Books(facts_of, keys, codes, turns, cells)


@inline
def book_of(books: Books, board: Packed) -> int:
    """The first book whose large tiles this board has, wherever they lie. Walls must all differ."""
    for book in range(len(books.facts_of)):
        facts = books.facts_of[book]
        if count_bits(cells_from(board, facts["target"])) != facts["walls"]:
            continue
        values = values_on(board)
        is_held = values & facts["held"] == facts["held"]
        if is_held and count_bits(values >> facts["least_wall"]) == facts["walls"]:
            return book
    return NO_BOOK


@inline
def turns_of(books: Books, book: int, board: Packed) -> int:
    """A bit for each turn or flip in which the board's walls lie as some of the book's do."""
    return int(books.turns[book, cells_from(board, books.facts_of[book]["target"])])


@inline
def stored_chance(books: Books, book: int, afterstate: Packed, turns: int) -> float:
    """The best that the book has for the afterstate in any of these turns, or 0."""
    facts, least_code = books.facts_of[book], LOST
    for turn in range(TURNS):
        if turns >> turn & 1:
            key = uint64(0)
            for cell in range(_CELLS):
                exponent = exponent_at(afterstate, books.cells[turn, cell])
                key = key << uint64(4) | uint64(WALL if exponent >= facts["target"] else exponent)
            place = _place_of(books.keys, facts["first"], facts["end"], key)
            if books.keys[place] == key:
                least_code = min(least_code, books.codes[place])
    return 1 - (least_code / LOST) ** 2


@inline
def _place_of(keys: BookKeys, first: int, end: int, key: uint64) -> int:
    """Of the last key that is not above this one, or else `first`."""
    length = end - first
    while length > 1:
        half = length >> 1
        first += half if keys[first + half] <= key else 0
        length -= half
    return first


@inline
def seen_from(books: Books, earlier: int, book: int, chance: float) -> float:
    """A chance beside one book's walls, on the scale of an earlier book, or of none.

    Otherwise making a target would look like a loss, wherever a harder one comes next.
    """
    if book in (earlier, NO_BOOK):
        return chance
    end_value = 1.0 if earlier == NO_BOOK else books.facts_of[earlier]["end_value"]
    return float(min(chance / books.facts_of[book]["value"] * end_value, 1.0))
