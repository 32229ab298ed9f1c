"""A layer: a set of ranks as a bitmap, with a value for each member and none for the others."""

from typing import Any, NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.bitboard import count_bits
from twofold.engine.jit import inline, kernel

Words = NDArray[uint64]
Integers = NDArray[np.int64]
Ranks = Integers
Counts = NDArray[np.uint32]
Values = NDArray[np.float64]

WORD_BITS = 64
_LOST = 0xFFFF  # The 16-bit code of a chance of 0.


class Layer(NamedTuple):
    """The members' values lie in order of rank; `before` counts the members before each word."""

    words: Words
    before: Counts
    values: NDArray[Any]  # 64-bit floats, or 16-bit codes of chances.

    def parts(self) -> list[memoryview]:
        """As a file holds it, with each array padded to a multiple of 8 bytes."""
        words, padding = len(self.words), memoryview(bytes(-self.values.nbytes % 8))
        return [self.words.data, self.before[: words + words % 2].data, self.values.data, padding]


def read_layer(data: memoryview | bytearray, words: int, is_rounded: bool) -> Layer:
    values_at = 8 * (words + (words + 1) // 2)
    return Layer(
        np.frombuffer(data, uint64, words),
        np.frombuffer(data, np.uint32, words, 8 * words),
        np.frombuffer(data, np.uint16 if is_rounded else np.float64, offset=values_at),
    )


def rounded(chances: Values) -> NDArray[np.uint16]:
    """16-bit codes. A code is the square root of the risk, so its steps are finest near 1."""
    return np.asarray(np.sqrt(abs(1 - chances)) * _LOST + 0.5).astype(np.uint16)


def pruned(layer: Layer, floor: float) -> Layer:
    """A rounded layer, with only the chances that are above the floor."""
    kept = layer.values < rounded(np.array([floor]))
    flags = np.unpackbits(layer.words.view(np.uint8), bitorder="little").view(np.bool_)
    flags[flags] = kept
    return Layer(words := from_flags(flags), running_counts(words), layer.values[kept])


def from_flags(flags: NDArray[Any]) -> Words:
    return np.packbits(flags, axis=-1, bitorder="little").view(uint64)


def running_counts(words: Words) -> Counts:
    """How many bits are set before each word, and lastly in all."""
    counts = np.zeros(len(words) + 1, np.uint32)
    np.cumsum(np.bitwise_count(words), dtype=np.uint32, out=counts[1:])
    return counts


@inline
def _word_and_bit(rank: int) -> tuple[uint64, uint64]:
    return uint64(rank) // uint64(WORD_BITS), uint64(1) << uint64(rank) % uint64(WORD_BITS)


@kernel
def mark(words: Words, ranks: Ranks) -> None:
    for rank in ranks:
        place, bit = _word_and_bit(rank)
        words[place] |= bit


@kernel
def members(words: Words, before: Counts, first: int, last: int) -> Ranks:
    """The ranks that are marked in `words[first:last]`."""
    ranks, found = np.empty(before[last] - before[first], np.int64), uint64(0)
    for place in range(first, last):
        word = words[place]
        while word:
            # ~word & (word - 1) has a bit for each zero under the lowest one: 0101000 -> 0000111
            ranks[found] = place * WORD_BITS + np.int64(count_bits(~word & (word - uint64(1))))
            word &= word - uint64(1)
            found += uint64(1)
    return ranks


@inline
def value_at(layer: Layer, rank: int) -> float:
    """A rank that is not a member has 0 in a rounded layer, and NaN in an exact one."""
    place, bit = _word_and_bit(rank)
    word = layer.words[place]
    if not word & bit:
        return 0.0 if layer.values.itemsize == 2 else np.nan
    index = layer.before[place] + count_bits(word & (bit - uint64(1)))
    value = layer.values[min(index, uint64(len(layer.values) - 1))]  # Safe even in a damaged file.
    if isinstance(value, np.uint16):
        return 1 - np.float64(value) ** 2 * (1 / _LOST**2)
    return float(value)


@kernel
def values_at(layer: Layer, ranks: Ranks) -> Values:
    values = np.empty(len(ranks))
    for index in range(len(ranks)):
        values[index] = value_at(layer, ranks[index])
    return values
