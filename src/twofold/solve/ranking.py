"""Numbering the boards of one tile sum 0, 1, 2, ... with symmetric boards sharing a number.

The fillings of a piece are grouped by their tile sum. The head's group and the middle's settle
the body's, and the boards that agree in all three lie together in a block:

    rank = the block's start + (head's place * middles + middle's place) * bodies + body's place

A symmetry keeps a board in its block, so its rank is the least that any symmetry gives. Of heads
that are images of each other only one has a place, which leaves few ranks unused.

Tile sums are even; the tables are indexed by their halves.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel
from twofold.solve.bitmaps import WORD_BITS, Ranks, Words, lowest_bit
from twofold.solve.keys import (
    BODY,
    HEAD,
    MIDDLE,
    PIECE_BITS,
    PIECE_MASK,
    PIECES,
    KeyLayout,
    Keys,
    piece_codes,
)

# `places` holds a byte for each of eight symmetries: the place of the image within the group.
_FILLING = np.dtype([("places", "i8"), ("half", "u4"), ("group", "u2"), ("group_size", "u2")])
_NO_PLACE = 255  # Above any real place: no group has more than 200 fillings.
_SYMMETRY_OF_BYTE = np.array([0, 1, 4, 5, 2, 3, 6, 7])  # The flips are read first, two at a time.
_BYTE = 255
U = np.uint64


class Ranking(NamedTuple):
    fillings: NDArray[np.void]  # [piece, code]
    head_starts: NDArray[np.int64]  # [half, head's group]: ranks before it; lastly, in all
    middle_starts: NDArray[np.int64]  # [half less the head's, middle's group]: for one head
    group_halves: NDArray[np.int64]  # [piece, group]
    members: NDArray[np.uint16]  # [piece, index]: the codes that have a place, in order
    first_member: NDArray[np.int64]  # [piece, half]: where a group begins in `members`
    has_turns: bool  # Whether there are eight symmetries.


def make_ranking(layout: KeyLayout) -> Ranking:
    halves = layout.problem.top_total // 2 + 1
    fillings = np.zeros((PIECES, PIECE_MASK + 1), _FILLING)
    members = np.zeros((PIECES, PIECE_MASK + 1), np.uint16)
    sizes = np.zeros((PIECES, halves), np.int64)
    group_halves = np.zeros((PIECES, halves), np.int64)
    for piece in range(PIECES):
        images, half = _images(layout, piece)
        codes = images[0]
        placed = np.flatnonzero(codes == images.min(axis=0) if piece == HEAD else codes >= 0)
        placed = placed[np.lexsort((codes[placed], half[placed]))]
        members[piece, : len(placed)] = codes[placed]
        sizes[piece] = np.bincount(half[placed], minlength=halves)
        groups = np.flatnonzero(sizes[piece])
        group_halves[piece, : len(groups)] = groups

        places = np.full(PIECE_MASK + 1, _NO_PLACE, np.uint8)
        places[codes[placed]] = np.arange(len(placed)) - half[placed].searchsorted(half[placed])
        eight = images[_SYMMETRY_OF_BYTE % len(images)].T.copy()
        fillings["places"][piece, codes] = places[eight].view(np.int64)[:, 0]
        fillings["half"][piece, codes] = half
        fillings["group"][piece, codes] = groups.searchsorted(half)
        fillings["group_size"][piece, codes] = sizes[piece, half]
    middle_starts = _starts(sizes[MIDDLE], sizes[BODY])
    return Ranking(
        fillings,
        _starts(sizes[HEAD], middle_starts[:, -1]),
        middle_starts,
        group_halves,
        members,
        np.pad(sizes.cumsum(axis=1), ((0, 0), (1, 0))),
        len(layout.symmetries) > 4,
    )


def _images(layout: KeyLayout, piece: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The codes of a piece's fillings under each symmetry, and half of each filling's tile sum."""
    cells, symbols = layout.pieces[piece], layout.fillings(piece)
    half = np.where(symbols == layout.wall, 0, 1 << symbols >> 1).sum(axis=1)
    possible = 2 * half <= layout.problem.top_total
    orders = ([cells.index(symmetry[cell]) for cell in cells] for symmetry in layout.symmetries)
    return np.array([piece_codes(symbols[possible][:, order]) for order in orders]), half[possible]


def _starts(sizes: NDArray[np.int64], completions: NDArray[np.int64]) -> NDArray[np.int64]:
    """`[half, group]`: how many ways to make `half` begin with a filling of an earlier group."""
    halves = np.flatnonzero(sizes)
    starts = np.zeros((len(sizes), len(halves) + 1), np.int64)
    for group, half in enumerate(halves):
        starts[half:, group + 1] = sizes[half] * completions[: len(sizes) - half]
    return np.cumsum(starts, axis=1, out=starts)


def ranks_in_layer(ranking: Ranking, total: int) -> int:
    return int(ranking.head_starts[total // 2, -1])


@inline
def rank_of(ranking: Ranking, total: int, key: int) -> int:
    """Bits above the key's are ignored."""
    head = ranking.fillings[HEAD, key & PIECE_MASK]
    body = ranking.fillings[BODY, key >> PIECE_BITS & PIECE_MASK]
    middle = ranking.fillings[MIDDLE, key >> 2 * PIECE_BITS & PIECE_MASK]
    half = U(total >> 1)
    block = ranking.head_starts[half, head["group"]] + (
        head["group_size"] * ranking.middle_starts[half - head["half"], middle["group"]]
    )
    places = head["places"], middle["places"], body["places"]
    sizes = np.int64(middle["group_size"]), np.int64(body["group_size"])
    least = min(_lesser_offset(places, sizes, 0), _lesser_offset(places, sizes, 8))
    if ranking.has_turns:
        least = min(least, _lesser_offset(places, sizes, 16), _lesser_offset(places, sizes, 24))
    return int(block + least)


@inline
def _lesser_offset(
    places: tuple[int, int, int], sizes: tuple[np.int64, np.int64], shift: int
) -> int:
    """The offset in the block under two symmetries at once, one in each half of a word.

    places  7 6 5 4 3 2 1 0  ->  . . . 5 . . . 1     for a shift of 8
    """
    pair = _BYTE << 32 | _BYTE
    head, middle, body = places[0] >> shift, places[1] >> shift, places[2] >> shift
    both = ((head & pair) * sizes[0] + (middle & pair)) * sizes[1] + (body & pair)
    return int(min(both >> 32, both & 0xFFFF_FFFF))


@kernel
def rank_all(ranking: Ranking, total: int, keys: Keys) -> Ranks:
    ranks = np.empty(len(keys), np.int64)
    for index in range(len(keys)):
        ranks[index] = rank_of(ranking, total, keys[index])
    return ranks


@inline
def _group(ranking: Ranking, piece: int, half: int) -> tuple[np.uint64, np.uint64]:
    """Where a group begins among the members, and its size."""
    first = ranking.first_member[piece, half]
    return U(first), U(ranking.first_member[piece, half + 1] - first)


@kernel
def keys_in(ranking: Ranking, total: int, words: Words, first: int, last: int, count: int) -> Keys:
    """A key for each of the `count` ranks that are marked in `words[first:last]`, in order."""
    keys = np.empty(count, np.int64)
    found = 0
    for place in range(first, last):
        word = words[place]
        while word:
            keys[found] = place * WORD_BITS + lowest_bit(word)
            word &= word - U(1)
            found += 1

    half = total >> 1
    index = head = middle = 0
    while index < count:  # A block at a time.
        while ranking.head_starts[half, head + 1] <= keys[index]:
            head, middle = head + 1, 0
        start = ranking.head_starts[half, head]
        first_head, heads = _group(ranking, HEAD, ranking.group_halves[HEAD, head])
        rest = half - ranking.group_halves[HEAD, head]
        while start + np.int64(heads) * ranking.middle_starts[rest, middle + 1] <= keys[index]:
            middle += 1
        start += np.int64(heads) * ranking.middle_starts[rest, middle]
        first_middle, middles = _group(ranking, MIDDLE, ranking.group_halves[MIDDLE, middle])
        first_body, bodies = _group(ranking, BODY, rest - ranking.group_halves[MIDDLE, middle])
        end = start + np.int64(heads * middles * bodies)
        while index < count and keys[index] < end:
            offset = U(keys[index] - start)
            pair = offset // bodies
            keys[index] = (
                np.int64(ranking.members[HEAD, first_head + pair // middles])
                | np.int64(ranking.members[BODY, first_body + offset % bodies]) << PIECE_BITS
                | np.int64(ranking.members[MIDDLE, first_middle + pair % middles]) << 2 * PIECE_BITS
            )
            index += 1
    return keys
