"""A set of ranks as a bitmap, and a value for each member with no room spent on the others."""

from typing import Any, NamedTuple

import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel

Words = NDArray[np.uint64]
Ranks = NDArray[np.int64]
Counts = NDArray[np.uint32]
Values = NDArray[np.float64]

WORD_SHIFT = 6
WORD_BITS = 1 << WORD_SHIFT
U = np.uint64


class Valued(NamedTuple):
    """The members' values lie in order of rank; `before` counts the members before each word."""

    words: Words
    before: Counts
    values: Values


def words_for(ranks: int) -> int:
    return ranks // WORD_BITS + 1


def running_counts(words: Words) -> Counts:
    """How many bits are set before each word, and lastly in all."""
    counts = np.zeros(len(words) + 1, np.uint32)
    np.cumsum(np.bitwise_count(words), dtype=np.uint32, out=counts[1:])
    return counts


def _count_bits(_: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, arguments: builder.ctpop(*arguments)


count_bits = intrinsic(_count_bits)


@inline
def lowest_bit(word: np.uint64) -> int:
    """0101000 -> 0000111, whose bits count the zeros under the lowest one."""
    return int(np.int64(count_bits(~word & (word - U(1)))))


@inline
def _word_and_bit(rank: int) -> tuple[np.uint64, np.uint64]:
    return U(rank) >> U(WORD_SHIFT), U(1) << U(rank & (WORD_BITS - 1))


@kernel
def mark(words: Words, ranks: Ranks) -> None:
    for rank in ranks:
        place, bit = _word_and_bit(rank)
        words[place] |= bit


@inline
def value_at(layer: Valued, rank: int) -> float:
    """NaN for a rank that is not a member."""
    place, bit = _word_and_bit(rank)
    word = layer.words[place]
    if not word & bit:
        return np.nan
    return float(layer.values[layer.before[place] + count_bits(word & (bit - U(1)))])


@kernel
def look_up(layer: Valued, ranks: Ranks) -> Values:
    values = np.empty(len(ranks))
    for index in range(len(ranks)):
        values[index] = value_at(layer, ranks[index])
    return values
