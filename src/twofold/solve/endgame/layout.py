"""Where each board's value lies.

A layer holds the boards of one tile sum, walls apart. Within it each skeleton has a block, with a
place for every filling that makes up the sum.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel
from twofold.engine.rng import mix
from twofold.solve.endgame import nibbles
from twofold.solve.endgame.fillings import (
    HALVES,
    Numbering,
    filling_counts,
    filling_half,
    filling_number,
    numbering,
)
from twofold.solve.endgame.nibbles import SYMMETRIES, WALL, RowSlides, image, skeleton_of
from twofold.solve.endgame.skeletons import Skeletons

Chances = NDArray[np.uint16]

CERTAIN = 2**16 - 1
ABSENT = -1

SKELETON = np.dtype([("board", "i8"), ("half", "i4"), ("free", "i2"), ("most_filling", "i2")])
_SLOT = np.dtype([("board", "i8"), ("number", "i4"), ("symmetry", "i4")])


class Layout(NamedTuple):
    slides: RowSlides
    numbering: Numbering
    skeletons: NDArray[np.void]
    slots: NDArray[np.void]  # A hash table of every image of every skeleton.
    blocks: NDArray[np.int64]  # [skeleton, filling's half]: where the block starts in its layer.
    layer_sizes: NDArray[np.int64]  # [half of the tile sum]


def make_layout(listed: Skeletons) -> Layout:
    skeletons = np.zeros(len(listed), SKELETON)
    skeletons["board"], skeletons["most_filling"] = [*listed], [*listed.values()]
    cells = skeletons["board"][:, None] >> np.arange(0, 64, 4) & 15
    skeletons["half"] = np.where(cells == WALL, 0, 1 << cells >> 1).sum(axis=1)
    skeletons["free"] = (cells == 0).sum(axis=1)

    blocks = np.zeros((len(listed), HALVES), np.int64)
    layer_sizes = np.zeros(skeletons["half"].max() + HALVES, np.int64)
    for number, (_, half, free, most) in enumerate(skeletons.tolist()):
        blocks[number] = layer_sizes[half : half + HALVES]
        layer_sizes[half : half + most + 1] += filling_counts()[free, : most + 1]

    slots = np.zeros(1 << (2 * SYMMETRIES * len(listed)).bit_length(), _SLOT)
    _fill_slots(slots, skeletons)
    return Layout(nibbles.row_slides(), numbering(), skeletons, slots, blocks, layer_sizes)


@inline
def _slot_for(slots: NDArray[np.void], skeleton: int) -> int:
    """The slot that holds it, or else the empty one where it would go."""
    slot = int(np.int64(mix(np.uint64(skeleton)))) & len(slots) - 1
    while slots[slot]["board"] != skeleton and slots[slot]["board"]:
        slot = slot + 1 & len(slots) - 1
    return slot


@kernel
def _fill_slots(slots: NDArray[np.void], skeletons: NDArray[np.void]) -> None:
    for number in range(len(skeletons)):
        for symmetry in range(SYMMETRIES):
            # Each symmetry undoes itself, but for the two quarter turns, which undo each other.
            undoing = symmetry ^ 3 if symmetry in (5, 6) else symmetry
            board = image(skeletons[number]["board"], undoing)
            slot = slots[_slot_for(slots, board)]
            if not slot["board"]:
                slot["board"], slot["number"], slot["symmetry"] = board, number, symmetry


@inline
def locate(layout: Layout, board: int) -> tuple[int, int]:
    """The board's layer and its place there, or ABSENT twice."""
    slot = layout.slots[_slot_for(layout.slots, skeleton_of(board))]
    half = filling_half(layout.numbering, board)
    skeleton = layout.skeletons[slot["number"]]
    if not slot["board"] or half > skeleton["most_filling"]:
        return ABSENT, ABSENT
    number = filling_number(layout.numbering, image(board, slot["symmetry"]))
    return skeleton["half"] + half, layout.blocks[slot["number"], half] + number
