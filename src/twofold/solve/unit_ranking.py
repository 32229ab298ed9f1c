"""Numbering the boards of a grown table's layer 0, 1, 2, ...

The boards of one arrangement lie together. Their small tiles are the digits of a number, which is
cut into a low half of five digits and a high half. A half's *place* is its position among the
halves with the same tile sum:

    rank = the arrangement's start + the boards whose high half has a smaller sum
           + the high half's place * the number of low halves + the low half's place
"""

import functools
from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.bitboard import hash_of
from twofold.engine.jit import inline, kernel
from twofold.solve.bitmaps import Integers, Ranks
from twofold.solve.keys import CODES, PIECE_BITS, PIECES, SYMBOL_BITS, Keys
from twofold.solve.ranking import code_of
from twofold.solve.units import BAND, BANDS, SMALL_SYMBOLS

MAX_FREE_CELLS = 12
_LOW_CELLS = 5
_LOW_HALVES = SMALL_SYMBOLS**_LOW_CELLS
_SUMS = BAND * BANDS // 2 + 2  # Sums are halved here. A spawn may follow the last band.
_PIECE = np.dtype(
    [("large", "u2"), ("digits", "u2"), ("base", "u2"), ("sum", "u1"), ("free", "u1")]
)
_NO_ARRANGEMENT = 0  # Every real one has a wall.


class Fillings(NamedTuple):
    """The ways to fill free cells with small tiles. They are the same for every table."""

    pieces: NDArray[np.void]  # [a piece's code]
    sums: NDArray[np.uint8]  # [half]
    places: NDArray[np.uint16]  # [half]
    symbols: Integers  # The halves in order of sum and place, with four bits a digit.
    firsts: Integers  # [sum]: where it begins in `symbols`
    counts: Integers  # [cells, sum]
    before: NDArray[np.int32]  # [cells, sum, the high half's sum]


class Arrangements(NamedTuple):
    """Those of one layer, in order of rank."""

    keys: Keys
    free: Integers  # How many cells each leaves for small tiles,
    sums: Integers  # and half of what those add up to.
    starts: Integers  # And lastly the number of ranks.
    slots: Integers  # A hash table: [slot] is an arrangement's key and its start.


@functools.cache
def fillings() -> Fillings:
    halved = np.array([0, *(1 << np.arange(SMALL_SYMBOLS - 1))])
    pieces = np.zeros(CODES, _PIECE)
    pieces["base"] = 1
    for shift in range(0, PIECE_BITS, SYMBOL_BITS):
        symbol = np.arange(CODES, dtype=np.uint16) >> shift & 0xF
        small = symbol < SMALL_SYMBOLS
        pieces["large"][~small] |= symbol[~small] << shift
        pieces["digits"][small] += symbol[small] * pieces["base"][small]
        pieces["sum"][small] += halved[symbol[small]].astype(np.uint8)
        pieces["base"][small] *= SMALL_SYMBOLS
        pieces["free"][small] += 1

    cells = np.arange(MAX_FREE_CELLS - _LOW_CELLS)
    digits = np.arange(SMALL_SYMBOLS ** len(cells))[:, None] // SMALL_SYMBOLS**cells % SMALL_SYMBOLS
    sums = halved[digits].sum(axis=1)
    order = sums.argsort(kind="stable")
    firsts = sums[order].searchsorted(np.arange(max(sums.max(), _SUMS) + 1))
    places = order.argsort() - firsts[sums]

    counts = np.zeros((MAX_FREE_CELLS + 1, _SUMS), np.int64)
    before = np.zeros((MAX_FREE_CELLS + 1, _SUMS, _SUMS + 1), np.int32)
    counts[0, 0] = 1
    for free in range(1, MAX_FREE_CELLS + 1):
        counts[free] = np.convolve(counts[free - 1], np.bincount(halved))[:_SUMS]
    for free, total in np.ndindex(before.shape[:2]):
        low = min(free, _LOW_CELLS)
        boards = counts[free - low, : total + 1] * counts[low, total::-1]
        before[free, total, 1 : total + 2] = boards.cumsum()
    symbols = (digits @ (1 << SYMBOL_BITS * cells))[order]
    sums, places = sums.astype(np.uint8), places.astype(np.uint16)
    return Fillings(pieces, sums, places, symbols, firsts, counts, before)


def make_arrangements(keys: Keys, free: Integers, small_totals: Integers) -> Arrangements:
    sums = small_totals // 2
    starts = np.concatenate([[0], fillings().counts[free, sums].cumsum()])
    slots = np.zeros((4 << len(keys).bit_length(), 2), np.int64)
    _fill_slots(slots, keys, starts)
    return Arrangements(keys, free, sums, starts, slots)


@inline
def _slot_of(slots: Integers, arrangement: int) -> uint64:
    """The one that holds it, or else the empty one that would."""
    last = uint64(len(slots) - 1)
    slot = hash_of((uint64(arrangement),)) >> uint64(32) & last
    while slots[slot, 0] != arrangement and slots[slot, 0] != _NO_ARRANGEMENT:
        slot = slot + uint64(1) & last
    return slot


@kernel
def _fill_slots(slots: Integers, keys: Keys, starts: Integers) -> None:
    for index, key in enumerate(keys):
        slot = _slot_of(slots, key)
        slots[slot, 0], slots[slot, 1] = key, starts[index]


@inline
def _split(ways: Fillings, key: int) -> tuple[int, uint64, uint64, uint64]:
    """A board's arrangement; its small tiles as a number; half their sum; and their cells."""
    arrangement, number, total, free = np.int64(0), uint64(0), uint64(0), uint64(0)
    for piece in range(PIECES - 1, -1, -1):
        parts = ways.pieces[code_of(key, piece)]
        arrangement = arrangement << PIECE_BITS | np.int64(parts["large"])
        number = number * parts["base"] + parts["digits"]
        total, free = total + parts["sum"], free + parts["free"]
    return int(arrangement), number, total, free


@inline
def rank_of(ways: Fillings, layer: Arrangements, key: int) -> int:
    """A board whose arrangement the layer lacks gets the rank after the last."""
    arrangement, number, total, free = _split(ways, key)
    slot = _slot_of(layer.slots, arrangement)
    if layer.slots[slot, 0] == _NO_ARRANGEMENT:
        return int(layer.starts[-1])
    high, low = number // uint64(_LOW_HALVES), number % uint64(_LOW_HALVES)
    lows = ways.counts[min(free, uint64(_LOW_CELLS)), ways.sums[low]]
    start = layer.slots[slot, 1] + ways.before[free, total, ways.sums[high]]
    return int(start + ways.places[high] * lows + ways.places[low])


@kernel
def ranks_of(ways: Fillings, layer: Arrangements, keys: Keys) -> Ranks:
    ranks = np.empty(len(keys), np.int64)
    for index in range(len(keys)):
        ranks[index] = rank_of(ways, layer, keys[index])
    return ranks


@kernel
def units_of(ways: Fillings, keys: Keys) -> Integers:
    """A row for each board: its arrangement and its band."""
    units = np.empty((len(keys), 2), np.int64)
    for index in range(len(keys)):
        arrangement, _, total, _ = _split(ways, keys[index])
        units[index, 0], units[index, 1] = arrangement, 2 * np.int64(total) // BAND
    return units


@inline
def _spread(symbols: int, shifts: Integers) -> int:
    """A half's part of a key."""
    key = 0
    for digit in range(len(shifts)):
        key |= (symbols >> SYMBOL_BITS * digit & 0xF) << shifts[digit]
    return key


@kernel
def keys_of(ways: Fillings, layer: Arrangements, ranks: Ranks) -> Keys:
    """A key for each of these ranks, which must be in rising order."""
    keys, lows = np.empty(len(ranks), np.int64), np.empty(_LOW_HALVES, np.int64)
    shifts, index = np.empty(PIECES * PIECE_BITS // SYMBOL_BITS, np.int64), 0
    while index < len(ranks):
        # A block of boards has one arrangement, and one sum in each half.
        own = np.searchsorted(layer.starts, ranks[index], side="right") - 1
        arrangement, free, total = layer.keys[own], 0, layer.sums[own]
        for shift in range(0, PIECES * PIECE_BITS, SYMBOL_BITS):
            shifts[free] = shift
            free += arrangement >> shift & 0xF == 0
        low_cells, before, high_sum = min(free, _LOW_CELLS), ways.before[free, total], 0
        while layer.starts[own] + before[high_sum + 1] <= ranks[index]:
            high_sum += 1
        length, first = ways.counts[low_cells, total - high_sum], ways.firsts[total - high_sum]
        for place in range(length):
            lows[place] = _spread(ways.symbols[first + place], shifts[:low_cells])
        start, end = layer.starts[own] + before[high_sum], layer.starts[own] + before[high_sum + 1]
        while index < len(ranks) and ranks[index] < end:
            # A run of boards differs only in the low half.
            place = (ranks[index] - start) // length
            high = _spread(ways.symbols[ways.firsts[high_sum] + place], shifts[low_cells:free])
            run = start + place * length
            while index < len(ranks) and ranks[uint64(index)] < run + length:
                keys[uint64(index)] = arrangement | high | lows[uint64(ranks[uint64(index)] - run)]
                index += 1
    return keys
