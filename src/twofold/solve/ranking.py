"""Numbering the boards of one tile sum 0, 1, 2, ... with symmetric boards sharing a *rank*.

A piece's fillings are grouped by *weight*: half their tile sum, and in a formation a large amount
for each wall, so that boards of one weight agree in both. The boards whose pieces are in the same
four groups lie together in a block, where their places in those groups are digits:

    rank = the block's start + ((place 0 * size 1 + place 1) * size 2 + place 2) * size 3 + place 3

A symmetry keeps a board in its block, so its rank is the least that any symmetry gives. Of the
fillings of piece 0 that are images of each other only one has a place, so few ranks go unused.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel
from twofold.solve.bitmaps import Integers
from twofold.solve.keys import CODES, PIECE_BITS, PIECES, SUM_SHIFT, WALLS, KeyLayout, Keys

# `places` has a byte for each of eight symmetries: the place of the image within its group.
FILLING = np.dtype([("places", "i8"), ("weight", "u4"), ("group", "u2"), ("size", "u2")])
_NO_PLACE = 255  # Above any real place: no group has more than 200 fillings.
_SYMMETRY_OF_BYTE = np.array([0, 1, 4, 5, 2, 3, 6, 7])  # The flips are read first, two at a time.
_SPARE, _LAST = 1, PIECES - 1  # The spare piece is empty unless there are over 12 free cells.


class Ranking(NamedTuple):
    """What turns a key into its rank."""

    fillings: NDArray[np.void]  # [piece, code]
    starts: Integers  # [piece, weight of it and the later pieces, group]: the ranks before
    offset: int  # A board's weight, less half its tile sum.
    symmetries: int
    has_spare: bool


class Groups(NamedTuple):
    """What turns a rank back into a key."""

    weights: Integers  # [piece, group]
    codes: NDArray[np.uint16]  # [piece, index]: the fillings that have a place, in order
    firsts: Integers  # [piece, weight]: where a group begins in `codes`
    ranks: Integers  # [half the tile sum]: how many ranks there are


def make_ranking(layout: KeyLayout) -> tuple[Ranking, Groups]:
    problem = layout.problem
    halves = problem.top_total // 2 + 1
    wall_weight = 2 * halves if problem.formation else 0
    offset = wall_weight * (layout.wall_count - len(problem.walls))
    pieces = []
    for piece in range(PIECES):
        symbols, tallies = layout.fillings(piece)
        walls = np.bitwise_count(tallies & WALLS).astype(np.int64)
        weight = (tallies >> SUM_SHIFT) // 2 + wall_weight * walls
        pieces.append((symbols, weight - weight.min()))
        offset -= int(weight.min())
    span = max(halves + offset, *(weight.max() + 1 for _, weight in pieces))
    most_groups = max(len(np.unique(weight)) for _, weight in pieces)

    fillings = np.zeros((PIECES, CODES), FILLING)
    starts = np.zeros((PIECES, span, most_groups + 1), np.int64)
    weights = np.zeros((PIECES, most_groups), np.int64)
    codes, firsts = np.zeros((PIECES, CODES), np.uint16), np.zeros((PIECES, span + 1), np.int64)
    ways = (np.arange(span) == 0).astype(np.int64)  # To make each weight from the later pieces.
    for piece in reversed(range(PIECES)):
        symbols, weight = pieces[piece]
        placed, sizes = _place(layout, piece, symbols, weight, fillings[piece])
        groups = np.flatnonzero(sizes)
        codes[piece, : len(placed)], weights[piece, : len(groups)] = placed, groups
        firsts[piece, 1 : len(sizes) + 1] = sizes.cumsum()
        own = starts[piece, :, : len(groups) + 1]
        for group, least in enumerate(groups):
            own[least:, group + 1] = sizes[least] * ways[: span - least]
        ways = np.cumsum(own, axis=1, out=own)[:, -1]
        ways = ways * (np.arange(span) % (2 * halves) < halves)  # Or tiles could pass for a wall.
    ranks = np.pad(ways, (max(-offset, 0), 0))[max(offset, 0) :][:halves].copy()
    has_spare = bool(layout.pieces[_SPARE])
    ranking = Ranking(fillings, starts, offset, len(layout.symmetries), has_spare)
    return ranking, Groups(weights, codes, firsts, ranks)


def _place(
    layout: KeyLayout, piece: int, symbols: Integers, weight: Integers, out: NDArray[np.void]
) -> tuple[Integers, Integers]:
    """Describe a piece's fillings in `out`. Give the codes that have a place, and group sizes."""
    cells = layout.pieces[piece]
    orders = ([cells.index(symmetry[cell]) for cell in cells] for symmetry in layout.symmetries)
    images = np.array([piece_codes(symbols[:, order]) for order in orders])
    codes = images[0]
    placed = np.flatnonzero((codes == images.min(axis=0)) | (piece > 0))
    placed = placed[np.lexsort((codes[placed], weight[placed]))]
    sizes = np.bincount(weight[placed])
    places = np.full(CODES, _NO_PLACE, np.uint8)
    places[codes[placed]] = np.arange(len(placed)) - weight[placed].searchsorted(weight[placed])
    eight = images[_SYMMETRY_OF_BYTE % len(images)].T.copy()
    out["places"][codes] = places[eight].view(np.int64)[:, 0]
    out["weight"][codes], out["size"][codes] = weight, sizes[weight]
    out["group"][codes] = np.flatnonzero(sizes).searchsorted(weight)
    return codes[placed], sizes


def piece_codes(fillings: Integers) -> Integers:
    """The 16 bits that each filling of a piece has in a key."""
    return fillings @ (1 << 4 * np.arange(fillings.shape[1]))


@inline
def code_of(key: int, piece: int) -> uint64:
    return uint64(key) >> uint64(PIECE_BITS * piece) & uint64(CODES - 1)


@inline
def rank_of(ranking: Ranking, total: int, key: int) -> int:
    """For a board that the problem allows, with this tile sum."""
    block, boards, weight = 0, 1, uint64((total >> 1) + ranking.offset)
    for piece in range(_LAST):
        if piece != _SPARE or ranking.has_spare:
            filling = ranking.fillings[piece, code_of(key, piece)]
            block += boards * ranking.starts[piece, weight, filling["group"]]
            boards *= filling["size"]
            weight -= filling["weight"]
    least = _lesser_offset(ranking, key, 0)
    if ranking.symmetries > 1:
        least = min(least, _lesser_offset(ranking, key, 8))
    if ranking.symmetries > 4:
        least = min(least, _lesser_offset(ranking, key, 16), _lesser_offset(ranking, key, 24))
    return block + least


@inline
def _lesser_offset(ranking: Ranking, key: int, shift: int) -> int:
    """The offset in the block under two symmetries at once, one in each half of a word.

    places  7 6 5 4 3 2 1 0  ->  . . . 5 . . . 1     for a shift of 8
    """
    both = 0
    for piece in range(PIECES):
        if piece != _SPARE or ranking.has_spare:
            filling = ranking.fillings[piece, code_of(key, piece)]
            both = both * filling["size"] + (filling["places"] >> shift & 0xFF_0000_00FF)
    return min(both >> 32, both & 0xFFFF_FFFF)


@kernel
def ranks_of(ranking: Ranking, total: int, keys: Keys) -> Integers:
    ranks = np.empty(len(keys), np.int64)
    for index in range(len(keys)):
        ranks[index] = rank_of(ranking, total, keys[index])
    return ranks


@inline
def _find_block(ranking: Ranking, groups: Groups, total: int, rank: int, block: Integers) -> int:
    """Move `block` on to the one that holds `rank`, and give the rank at which that starts.

    For each piece, `block` has the group, where it begins among the codes, and its size.
    """
    start, boards, weight, moved = 0, 1, (total >> 1) + ranking.offset, False
    for piece in range(PIECES):
        own = weight
        if piece < _LAST:
            group = 0 if moved else block[piece, 0]
            while start + boards * ranking.starts[piece, weight, group + 1] <= rank:
                group, moved = group + 1, True
            start += boards * ranking.starts[piece, weight, group]
            block[piece, 0], own = group, groups.weights[piece, group]
        block[piece, 1] = groups.firsts[piece, own]
        block[piece, 2] = groups.firsts[piece, own + 1] - block[piece, 1]
        boards *= block[piece, 2]
        weight -= own
    return start


@kernel
def keys_of(ranking: Ranking, groups: Groups, total: int, ranks: Integers) -> Keys:
    """A key for each of these ranks, which must be in rising order."""
    keys, block = np.empty(len(ranks), np.int64), np.zeros((PIECES, 3), np.int64)
    index = start = end = 0
    while index < len(ranks):
        if ranks[index] >= end:
            start = _find_block(ranking, groups, total, ranks[index], block)
            end = start + block[0, 2] * block[1, 2] * block[2, 2] * block[3, 2]
        # A run of boards differs only in the last piece.
        length, key = block[_LAST, 2], np.int64(0)
        digits = uint64(ranks[index] - start) // uint64(length)
        first = start + np.int64(digits) * length
        for piece in range(_LAST - 1, -1, -1):
            size = uint64(block[piece, 2])
            code = groups.codes[piece, uint64(block[piece, 1]) + digits % size]
            key, digits = key | np.int64(code) << PIECE_BITS * piece, digits // size
        to_code = block[_LAST, 1] - first
        while index < len(ranks) and ranks[uint64(index)] < first + length:
            code = groups.codes[_LAST, uint64(ranks[uint64(index)] + to_code)]
            keys[uint64(index)] = key | np.int64(code) << PIECE_BITS * _LAST
            index += 1
    return keys
