"""Reading a board of a real game from the table."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from twofold.engine.jit import inline, kernel_with
from twofold.engine.packed import Packed, exponent_at
from twofold.engine.playing import ILLEGAL, Values
from twofold.solve.bitmaps import count_bits
from twofold.solve.endgame.layout import ABSENT, CERTAIN, Chances, Layout, locate
from twofold.solve.endgame.nibbles import ANCHOR, WALL, afterstates
from twofold.solve.endgame.rim import rim_value

NOT_AN_ENDGAME = 0
WALLS = 5


class Endgames(NamedTuple):
    layout: Layout
    chances: Chances
    layer_starts: NDArray[np.int64]  # Among the chances.


@kernel_with(_nrt=False)
def endgame_of(board: Packed) -> int:
    """The board as the table sees it, or NOT_AN_ENDGAME.

    It needs a 256 with a 128 or a 64, and six larger tiles that all differ. The least of the six
    stands for the anchor, so one table serves every stretch that is as crowded.
    """
    present = repeated = 0
    for cell in range(16):
        tile = 1 << exponent_at(board, cell)
        repeated |= present & tile
        present |= tile
    large = present & -512
    if count_bits(large) != WALLS + 1 or repeated & large or present & (256 | 128 | 64) <= 256:
        return NOT_AN_ENDGAME
    endgame = 0
    for cell in range(16):
        symbol = exponent_at(board, cell)
        if large >> symbol & 1:
            symbol = ANCHOR if 1 << symbol == large & -large else WALL
        endgame |= symbol << 4 * cell
    return endgame


@inline
def chance_after(endgames: Endgames, afterstate: int) -> tuple[float, bool]:
    """The chance of the goal, and whether the table lists the afterstate."""
    layer, place = locate(endgames.layout, afterstate)
    if place == ABSENT:
        return rim_value(afterstate) / CERTAIN, False
    return endgames.chances[endgames.layer_starts[layer] + place] / CERTAIN, True


@kernel_with(_nrt=False)
def look_up_moves(endgames: Endgames, endgame: int, values: Values) -> float:
    """Write each direction's chance of the goal, and give the best."""
    best = 0.0
    for direction, after in enumerate(afterstates(endgames.layout.slides, endgame)):
        values[direction] = ILLEGAL if after == endgame else chance_after(endgames, after)[0]
        best = max(best, values[direction])
    return best
